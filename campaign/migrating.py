"""A fast operation for each app's first migration. Released migrations use it, so it must not change."""

from typing import Any

from django.db.migrations.operations.base import Operation


class AtOnce(Operation):
    """Creates an app's tables as `operations` leave them.

    One by one, Django renders every related model again for each, and a first start takes many seconds.
    """

    def __init__(self, *operations: Operation) -> None:
        self.operations = operations

    def describe(self) -> str:
        return "Create the app's tables"

    def state_forwards(self, app_label: str, state: Any) -> None:
        state.clear_delayed_apps_cache()
        state.is_delayed = False  # Django leaves it set, and would then render everything for each app
        rendered = vars(state).pop("apps", None)
        for operation in self.operations:
            operation.state_forwards(app_label, state)
        if rendered:
            rendered.render_multiple([model for (app, _), model in state.models.items() if app == app_label])
            state.apps = rendered

    def database_forwards(self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any) -> None:
        for model in to_state.apps.get_app_config(app_label).get_models():
            schema_editor.create_model(model)

    def database_backwards(self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any) -> None:
        for model in from_state.apps.get_app_config(app_label).get_models():
            schema_editor.delete_model(model)
