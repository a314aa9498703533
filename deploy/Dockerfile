# Build it from the top of the repository: docker build --file deploy/Dockerfile .

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/xboat && /opt/xboat/bin/pip install --no-cache-dir '/source[postgres,s3]'

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --home-dir /var/lib/xboat xboat \
    && install --directory --owner xboat --group xboat --mode 700 /var/lib/xboat
COPY --from=build /opt/xboat /opt/xboat
ENV PATH=/opt/xboat/bin:$PATH
ENV XBOAT_HOME=/var/lib/xboat
USER xboat
WORKDIR /var/lib/xboat
EXPOSE 8000 8025
CMD ["xboat", "serve", "--no-link", "--host", "0.0.0.0"]
