"""The interface's words. The build and the page both read them, so MicroPython must too."""

RUN = "Ejecutar"
STOP = "Detener"
RESTORE = "Restaurar"
CHECK = "Comprobar"
UNDO = "Deshacer"
RUN_ALL = "Ejecutar todo"
RESTART = "Reiniciar Python"
NOTEBOOK = "Descargar cuaderno"
ADD_SCRATCH = "Añadir una celda de pruebas"
REMOVE_SCRATCH = "Quitar"
SAVE_FIGURE = "Guardar figura"
FIGURE_FILE = "figura-{}"
REFRESH = "Actualizar resultados"
RETRY = "Reintentar"
RELOAD = "Recargar la página"
CLOSE = "Cerrar"
SEND = "Enviar"
ANSWER = "Tu respuesta"

CELL_LABEL = "Código de la celda {}"
SCRATCH_NAME = "de pruebas"
SCRATCH_TITLE = "Celda de pruebas: ve las variables de la lección y no las cambia."
TOOLBAR_LABEL = "Python en esta página"
EDITOR_HELP = "Mayús+Intro ejecuta. Para salir del editor, pulsa Escape y luego Tabulador."
EDITOR_PHRASES = {
    "Completions": "Sugerencias",
    "Control character": "Carácter invisible",
    "Selection deleted": "Selección borrada",
}
KEYS_LABEL = "Teclas para programar"
NAMED_KEYS = (("indent", "⇥", "Sangrar"), ("dedent", "⇤", "Quitar sangría"), ("undo", "↶", UNDO))
SHOW_PREDICTED = "Ver el resultado sin ejecutar"

EXERCISE = "Ejercicio"
SOLVED = "✓ Resuelto"
HINT = "Pista {}"
SHOW_SOLUTION = "Ver la solución"
QUESTION = "Pregunta"
RIGHT = "✓ Correcto."
WRONG = "✗ No es esa."
TRY_ACHIEVED = "Reto conseguido."

STATES = {
    "ready": "",
    "queued": "En espera…",
    "running": "Ejecutando…",
    "done": "Ejecutada",
    "error": "Con error",
    "stopped": "Detenida",
}
SPOKEN_RESULT = "Celda {}: {}"
SPOKEN_FIGURE = "Figura: {}"
SPOKEN_TABLE = "Una tabla."
EDITED = "Editada"
STALE = "Este resultado puede estar desactualizado."
RESTORED = "Has vuelto al código original."
SCRATCH_REMOVED = "Has quitado una celda de pruebas."
AUTHOR_CHANGED = (
    "El curso cambió esta celda después de que la editaras. Aquí sigue tu versión; "
    "con «Restaurar» verás la nueva."
)
ORPHAN = "Editaste una celda que ya no está en el curso. Aquí sigue tu código."
OTHER_TAB = "Esta celda se ha editado en otra pestaña."
EARLIER_FAILED = "No se ha ejecutado porque antes falló otra celda."
GO_TO_CELL = "Ir a esa celda"
USED_GOOD_VERSION = "Para seguir adelante se ha usado la última versión de esta celda que funcionó."
STOPPED_KEPT = "Ejecución detenida. Tus variables se conservan."

DOWNLOADING = "Descargando Python y sus bibliotecas: {} %"
STARTING = "Arrancando Python…"
IMPORTING = "Cargando las bibliotecas…"
READY = "Python está listo"
REBUILDS = "Tu código sigue aquí, y las variables se volverán a crear en la próxima ejecución."
RESTARTED = "Python se ha reiniciado. " + REBUILDS
WOULD_NOT_STOP = "El código no se detenía, así que Python se ha reiniciado. " + REBUILDS
DIED_STACK = (
    "Una recursión demasiado profunda ha agotado la pila y Python se ha reiniciado. " + REBUILDS
)
DIED_MEMORY = "Se ha agotado la memoria y Python se ha reiniciado. " + REBUILDS
DIED = "Python ha sufrido un fallo interno y se ha reiniciado. " + REBUILDS
LOAD_FAILURES = {
    "gone": "Falta el archivo {} en el servidor. Puede que el curso se haya actualizado.",
    "damaged": "El archivo {} ha llegado incompleto o dañado.",
    "mistyped": "El servidor envía el archivo {} con un tipo equivocado.",
    "stalled": "La descarga del archivo {} se ha quedado parada.",
    "network": "No se ha podido descargar el archivo {}. Comprueba la conexión.",
    "start": "Python no ha podido arrancar en este navegador ({}).",
}
TOO_LONG = "No se ha añadido ese texto: en una celda caben 200 000 caracteres como mucho."
EDITOR_FAILED = "No se ha podido descargar el editor. Comprueba la conexión."

CANNOT_SAVE = (
    "No se puede guardar tu trabajo: el almacenamiento del navegador está lleno o bloqueado. "
    "Copia lo que quieras conservar antes de cerrar la página."
)
UNREADABLE_WORK = (
    "Una parte de tu trabajo guardado está dañada o es de una versión más nueva del curso. "
    "No se ha borrado, pero no se puede abrir."
)
