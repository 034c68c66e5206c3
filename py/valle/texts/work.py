"""The words of progress and of the reader's work."""

KINDS = {
    "cell": ("celda editada", "celdas editadas"),
    "scratch": ("celda de pruebas", "celdas de pruebas"),
    "exercise": ("ejercicio resuelto", "ejercicios resueltos"),
    "question": ("pregunta respondida", "preguntas respondidas"),
    "try": ("reto conseguido", "retos conseguidos"),
    "place": ("marca de lectura", "marcas de lectura"),
    "unreadable": ("dato ilegible, que se guarda aparte", "datos ilegibles, que se guardan aparte"),
}
GOALS = {
    "exercise": ("ejercicio", "ejercicios"),
    "question": ("pregunta", "preguntas"),
    "try": ("reto", "retos"),
}
GAUGES = {
    "exercise": "ejercicios resueltos: {} de {}",
    "question": "preguntas acertadas: {} de {}",
    "try": "retos conseguidos: {} de {}",
}
AND = " y "
PART = "Parte {}"
COMPLETE = "Completada"

EXPORT = "Exportar mi trabajo"
IMPORT = "Importar un archivo"
ERASE = "Borrar mi trabajo"
CANCEL = "Cancelar"
CANCELLED = "No se ha cambiado nada."
NO_WORK = "No hay trabajo guardado en este navegador."
BLOCKED = "El navegador tiene bloqueado el almacenamiento, así que aquí no se guarda nada."
FILE_NAME = "el-valle-trabajo-{}.json"
EXPORTED = "Has exportado {}."

ERASE_QUESTION = "¿Borrar todo tu trabajo de este navegador?"
ERASE_DETAIL = "Se borrará esto: {}. No se puede deshacer; si quieres una copia, expórtalo antes."
ERASE_CONFIRM = "Sí, borrarlo todo"
ERASED = "Tu trabajo se ha borrado de este navegador."

IMPORT_QUESTION = "¿Importar «{}»?"
IMPORT_DETAIL = "Contiene {}."
IMPORT_CODE = "Su código quedará marcado como importado y no se ejecutará hasta que tú lo pidas."
IMPORT_CONFIRM = "Importar"
DIFFERENCES = "Esto no coincide con tu trabajo. Se conserva lo tuyo, salvo lo que marques."
REPLACE = "Usar la del archivo: {} «{}», en {}"
REPLACE_ALL = "Marcar todo"
THINGS = {"cell": "celda", "scratch": "celda de pruebas", "question": "respuesta a"}
COMPARE = "Comparar"
MINE = "La tuya"
THEIRS = "La del archivo"
OPTION = "Opción {}"
IMPORTED = "Has importado {}."
NOTHING_NEW = "No había nada nuevo que importar."
KEPT = "Donde había diferencias sin marcar, se conserva lo tuyo."

TOO_HEAVY = "El archivo pasa de {} MB, más de lo que puede ocupar un trabajo exportado."
TOO_MANY = "El archivo tiene más de {} elementos."
TOO_LONG = "El archivo tiene una celda de más de 200 000 caracteres."
CANNOT_OPEN = "No se puede abrir ese archivo."
NOT_JSON = "El archivo está dañado o incompleto, o no es un trabajo exportado desde El Valle."
FOREIGN = "Ese archivo no es un trabajo exportado desde El Valle."
NEWER = "El archivo es de una versión más nueva del curso. Ábrelo en esa versión."
DAMAGED = "El archivo está dañado: no se puede leer «{}»."
EMPTY = "El archivo no contiene ningún trabajo."
NO_ROOM = "No se puede importar: el almacenamiento del navegador está lleno o bloqueado."

IMPORTED_STATE = "Importada"
IMPORTED_CODE = (
    "Este código viene de un archivo importado: léelo antes de ejecutarlo. Hasta que lo ejecutes "
    "o lo edites, «Ejecutar todo» se lo salta y las demás celdas no lo usan."
)
