"""What mail clients and servers add to a mail, in their languages, as regular expressions."""

# The first word of an attribution line, as the "On" of "On Monday, Ana wrote:"
ON = (
    r"On|At|In a message dated|Le|Am|El|Il|In data|Em|No dia|Op|Den|På|W dniu|Dnia|Dne|Dňa|Pe|În|Vào|Pada"
    r"|Στις|В|在|于|בתאריך"
)

WROTE = (
    r"\b(?:wrote|writes|a écrit|schrieb|escribió|escriure|ha scritto|escreveu|schreef|geschreven|skrev"
    r"|skrifaði|kirjoitti|kirjutas|napisał\w?|pisze|napsal\w?|napísal\w?|napisa[ol]a?|írta|a scris|yazdı"
    r"|rašė|написал\w?|написав|написа|пишет|пише|έγραψε|đã viết|menulis|כתב|כתבה|מאת|كتب|كتبت|بواسطة|نوشت)\b"
    r"|写道|寫道|작성|書きました|เขียนว่า"
)

ORIGINAL = (
    r"original (?:message|mail|e-?mail)|reply message|ursprüngliche nachricht|original-?nachricht"
    r"|message d['’]origine|(?:message|e-?mail) original|mensaje original|messaggio originale"
    r"|mensagem original|oorspronkelijk bericht|origineel bericht|oprindelig (?:meddelelse|besked)"
    r"|opprinnelig melding|ursprungligt meddelande|originalmeddelande|alkuperäinen viesti"
    r"|wiadomość oryginalna|oryginalna wiadomość|původní (?:zpráva|e-mail)|eredeti üzenet|исходное сообщение"
    r"|原始邮件|原始郵件|元のメッセージ|원본 메시지|הודעה מקורית|الرسالة الأصلية|پیام اصلی"
)

FORWARDED = (
    r"(?:begin )?forwarded (?:message|mail)(?: from .{1,120})?|weitergeleitete nachricht"
    r"|anfang der weitergeleiteten nachricht|(?:début du )?message (?:transféré|réexpédié)"
    r"|(?:inicio del )?mensaje reenviado|(?:inizio )?messaggio inoltrato|mensagem (?:re)?encaminhada"
    r"|(?:begin )?doorgestuurd bericht|vidarebefordrat meddelande|videresendt (?:meddelelse|besked|melding)"
    r"|wiadomość przekazana(?: dalej)?|пересылаемое сообщение|转发的?邮件|転送メッセージ"
    r"|הודעה שהועברה|رسالة (?:محولة|معاد توجيهها)"
)

# The names in a quoted block of headers
FIELDS = {
    "from": (
        r"from|von|de|da|van|fra|från|od|от|від|lähettäjä|feladó|kimden|από|发件人|寄件者|差出人|보낸 ?사람"
        r"|מאת|من|از"
    ),
    "date": (
        r"sent|date|gesendet|datum|envoyé(?: le)?|enviad[oa](?: el| em)?|fecha|inviato|data|verzonden|sendt"
        r"|dato|skickat|wysłan[oe]|odesláno|отправлено|дата|надіслано|lähetetty|elküldve|dátum|gönderildi"
        r"|tarih|发送时间|寄件日期|日期|时间|送信日時|日時|보낸 ?날짜|날짜"
        r"|נשלח|תאריך|تم الإرسال|تاريخ الإرسال|التاريخ|ارسال|تاریخ"
    ),
    "subject": (
        r"subject|betreff|objet|sujet|asunto|oggetto|assunto|onderwerp|emne|ämne|temat|předmět|тема|aihe"
        r"|tárgy|konu|θέμα|主题|主旨|件名|제목|נושא|الموضوع|موضوع"
    ),
    "other": (
        r"to|cc|bcc|reply[- ]to|importance|attachments|an|kopie|antwort an|à|a|pour|répondre à|para|risposta"
        r"|rispondi a|aan|til|till|kopi|kopia|do|dw|komu|кому|копия|vastaanottaja|címzett|kime|προς|收件人"
        r"|收件者|抄送|宛先|받는 ?사람|אל|עותק|إلى|نسخة|به"
    ),
}

SENT_FROM = (
    r"sent (?:from|with|via|using|on)|get(?= outlook for)|gesendet (?:von|mit)"
    r"|(?:diese nachricht wurde )?von meinem"
    r"|envoyé (?:de|depuis|à partir de|avec)"
    r"|enviad[oa] (?:desde|do|de|a partir do)|inviato da(?:l)?|verzonden (?:vanaf|met)|verstuurd vanaf"
    r"|sendt fra|skickat från|wysłane z|odesláno z|lähetetty|отправлено (?:с|из)|obtenir|obtener|télécharger"
)

DEVICES = (
    r"iphone|ipad|ipod|android|blackberry|samsung|galaxy|huawei|xperia|pixel|htc|nokia|windows|outlook|gmail"
    r"|yahoo|aol|proton ?mail|tuta(?:nota)?|thunderbird|k-9|typeapp|bluemail|mailspring|mailbird|airmail"
    r"|sparrow|superhuman|smartphone|(?:mobile|cell|[45]g(?: lte)?) ?(?:phone|device)|mobile$|phone$"
)

# The verb of "Ana reacted to your message"
REACTED = (
    r"react|reag|réagi|reacc|reakc|reakt|реаг|реакц|tepki|αντέδρασε|הגיב"
    r"|تفاعل|リアクション|反応|回应|回應|反应"
    r"|반응"
)

# What Outlook puts before the subject of a mail that its user recalls
RECALL = (
    r"recall|rückruf|rappel|recuperar|recuperación|richiam[ao]|cancelar"
    r"|intrekken|återkalla|tilbagekald(?:else)?"
    r"|tilbakekall(?:ing)?|peruuta|odwołaj|odwołanie|odvolat|отзыв|отозвать|取り消し|撤回|回收|회수"
)

# Apps that sign a mail, by names that mean nothing else
APPS = (
    r"iPhone|iPad|BlackBerry|Xperia|Samsung|Huawei|HUAWEI|Yahoo"
    r"|Proton ?Mail|Gmail|GMX|WEB\.DE|Mail\.ru|Яндекс"
    r"|(?:Outlook|Mail) \w{1,6} (?:iOS|Android|Mac|Windows)|(?:iOS|Android) \w{1,6} Outlook|AOL|Tutanota"
    r"|(?:Blue|Aqua|Fair|Edison|Canary|Zoho|Spark|Newton|Tuta|K-9|Libero|Telekom) ?E?[Mm]ail|Mail Orange"
)

# As in "my answers are below"
BELOW = r"below|in-?line|unten|dessous|abajo|abaixo|sotto|hieronder|nedan|neden|poniżej|ниже"

POSTSCRIPT = r"(?:P\.? ?){1,2}[SD]\b|N\.?B\b|З\.?Ы\b|追伸"

FIRST_PERSON = (
    r"\bI(?: [a-z]|['’][mdlv])|\b(?:[Mm]y|[Ii]ch|[Jj]e(?= \w+s\b)|[Jj]['’]\w+|[Yy]o|[Ii]k|[Jj][ae]g|[Яя])\b"
)

# The rest is what employers' servers write. Most are the stems of words, and all but COMPANY are for
# text in lower case.
EMAIL = r"(?<![a-z])(?:e-?mail|e-?post|courriel|correo|sähköposti|ηλεκτρονικ)|邮件|郵件|メール|메일"

THIS_MAIL = (
    rf"{EMAIL}|\blevél"
    r"|\b(?:this|diese[rs]?|ce|cet|(?:il |le |la )?pr[eé]sente?|est[ea]"
    r"|quest[oa]|dit|deze|de[nt][nt][ae]|tämän?"
    r"|ta|niniejsz\w+|tato|это|данное|настоящее|bu) (?:\w+ )?(?:mail|messag|communica|transmission|nachricht"
    r"|mitteilung|mensa[jg]|comunica|bericht|meddel|melding|besked|viesti"
    r"|wiadomoś|zpráv|сообщени|письм|mesaj|ileti)"
)

_SENDER = (
    r"\bsender|absender|expéditeur|remitente|remetente|mittente|afzender|a[vf]s[äe]nd[ae]r|lähettäj|nadawc"
    r"|odesílatel|feladó|gönderen|отправител|发件人|送信者|발신"
)

_ATTACHMENTS = (
    r"attachments?\b|files transmitted|anhäng|anlagen|pièces? jointe"
    r"|adjunto|allegat|anexo|bijlage|bilag|vedlegg"
    r"|liitte|załącznik|příloh|вложени|附件|添付"
)

ALSO_IN_STORIES = rf"{_SENDER}|{_ATTACHMENTS}"

# One entry for each thing that a footer says
LEGAL = (
    r"confiden[tcz]|privileged|proprietary|vertraulich|riservat|vertrouwelijk"
    r"|fortrolig|konfiden|luottamuksel|poufn|důvěrn"
    r"|bizalmas|gizli|конфиденц|εμπιστευτικ|機密|机密|保密|秘密|기밀|חסוי|سري",
    r"recipient|addressee|addressed|intended (?:only|solely|for)|empfänger|adres+a[at]|destinat|geadresseerde"
    r"|ontvanger|mott?a[gk][ae]r|modtager|vastaanottaj|odbiorc|příjemc"
    r"|címzett|alıcı|получател|адресат|收件人|宛先"
    r"|受信者|수신|(?:person|individual) or entity",
    r"in error|by (?:mistake|accident)|mistakenly|irrtümlich|versehentlich"
    r"|par erreur|por (?:error|engano|erro)"
    r"|per errore|abusievelijk|per (?:ongeluk|vergissing)|misstag|fejl"
    r"|feil|erehdy|omył|omylem|téved|yanlışlık|ошиб|誤|误",
    _SENDER,
    r"prohibited|unauthori[sz]ed|disclos|unlawful|not permitted|nicht gestattet"
    r"|untersagt|unbefugt|interdit|prohibid|proibid"
    r"|vietat|verboden|niet toegestaan|förbjud|forbud|kielletty|zabronion|zakázán|запрещ|禁止|禁じ",
    r"liabilit|liable|disclaimer|(?:views|opinions) (?:expressed|or|are)|legal|binding|haftung|rechtlich"
    r"|responsabili|aansprakelijk|rechten|ansvar|odpowiedzialn|ответственност",
    r"privacy|personal data|data protection|gdpr|datenschutz|dsgvo|rgpd|données personnelles|datos personales"
    r"|dati personali|dados pessoais|persoonsgegevens|personuppgift|danych osobowych|monitored",
    r"virus|viren|malware|wirus|вирус|ウイルス|病毒",
    _ATTACHMENTS,
)

COMPANY = (
    r"\b(?:Ltd|Limited|LLP|LLC|Inc|[Pp]lc|PLC|GmbH|AG|SAS|SARL|Oy|AB|ApS|Pty|ООО|A/S)\b"
    r"|\b(?:[BN]\.V\.|S\.(?:p\.)?A\.|S\.[rR]?\.?[lL]\.|z o\.o\.|s\.r\.o\.)|株式会社|有限公司"
)

_ENVIRONMENT = r"environment|umwelt|environnement|ambiente|milieu|miljö"
# A plea not to print this mail. "Print" and "environment" alone could be a scanner's report in the story.
_PRINT = r"\b(?:print|(?:aus)?druck|imprim|stampa|skriv|afdruk)"
_PRINTING = (
    r"\b(?:before|bevor|vor dem|avant|antes|prima|voor|innan|not|don['’]t|no|non|n)\b"
    rf"(?:\W[\w-]+){{0,3}}?\W{_PRINT}"
    rf"|{_PRINT}.{{0,20}}mail|mail.{{0,20}}{_PRINT}"
)

ONLY_IN_FOOTERS = (
    r"registered (?:in (?:england|scotland|wales|ireland|northern)|(?:office|charity|number|no)\b ?[:.\d])"
    r"|(?:company|charity|vat) (?:reg\w* )?(?:number|no\.?):? ?\w{0,2}\d|authorised and regulated by"
    r"|handelsregister|registergericht|sitz der gesellschaft|ust-?id"
    r"|\bhrb ?\d|\bsiret\b|\brcs \w+ \w? ?\d|\bkvk\b"
    r"|partita iva|\bp\. ?iva\b|\bkrs:? ?\d|\borg\.? ?nr|\bcvr\b|y-tunnus|registro mercantil"
    rf"|(?:{_ENVIRONMENT}).{{0,60}}(?:{_PRINTING})|(?:{_PRINTING}).{{0,60}}(?:{_ENVIRONMENT})"
    r"|think before (?:you )?print"
    r"|(?:e-?mail|message) (?:has been|was) (?:checked|scanned) (?:for|by)|virus-?free\W+www"
)

NOTICE = r"\b(?:notice|important|wichtig|hinweis|avis|aviso|avviso|belangrijk|viktig)"

EXTERNAL = r"extern|ekstern|estern|zewnętrzn|внешн|外部|社外|외부"

OUTSIDE = (
    rf"{EXTERNAL}|outside|außerhalb|ausserhalb|extérieur"
    r"|fuera de|fora d|buiten|utanför|utenfor|udenfor"
    r"|ulkopuol|spoza|mimo organiz|külső|dışından|извне|εξωτερικ|חיצוני|خارج"
    r"|often get e-?mail|first time|untrusted|unverified"
)

ORGANISATION = r"organi[sz]a|organizz|unternehmen|entreprise|empresa|организац"

# One entry for each further thing that a banner says
WARNING = (
    r"caution|warning|attention|careful|beware|achtung|vorsicht|warnung|prudence|atenci[oó]n|precauci|cuidado"
    r"|attenzione|atenção|let op|waarschuwing|varning|advarsel|varoitus|uwaga|pozor|figyelem|dikkat|внимание"
    r"|осторожн|注意|警告|주의",
    r"\blinks?\b|\bliens?\b|enlace|collegament|länk|lenke|linkk|odkaz"
    r"|ссылк|リンク|链接|링크|click|klick|cliqu",
    _SENDER,
    _ATTACHMENTS,
    rf"phishing|hameçonnage|suspicious|verdächtig|{ORGANISATION}",
)
