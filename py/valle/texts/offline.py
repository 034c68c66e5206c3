"""The words of «Descargar el curso», the installed app and the licences."""

LABEL = "El curso sin conexión"
DOWNLOAD = "Descargar el curso"
CONTINUE = "Continuar la descarga"
UPDATE = "Actualizar la copia"
PAUSE = "Pausar"
REMOVE = "Borrar la descarga"
PROGRESS_LABEL = "Progreso de la descarga"
PROGRESS = "{} de {} MB"

SIZE = "Ocupa {} MB, con todas las lecciones, Python y sus bibliotecas."
STATES = {
    "absent": "Las páginas que visitas se guardan solas; la descarga añade todo lo demás.",
    "downloading": "Descargando. Si se corta, continuará donde se quedó.",
    "paused": "La descarga está a medias. Lo que ya ha llegado se conserva.",
    "outdated": "Hay una versión nueva del curso. Tu copia sigue funcionando entera.",
    "whole": "✓ El curso entero está en este navegador y funciona sin conexión.",
}
REMOVED = "Has borrado la descarga. Tu código y tu progreso siguen aquí."
MAY_BE_EVICTED = (
    "El navegador podría borrarlo si le falta espacio o pasas días sin entrar. Es menos probable "
    "si instalas el curso desde su menú («Instalar» o «Añadir a pantalla de inicio»)."
)
NO_ROOM = (
    "No hay espacio suficiente para el curso. Libera espacio en el dispositivo o, si esta es una "
    "ventana privada, usa una normal."
)
UNAVAILABLE = {
    "insecure": (
        "Aquí no se puede descargar: el navegador solo lo permite en direcciones que empiezan por "
        "https:// o en localhost. El curso funciona igual mientras llegues a este servidor."
    ),
    "blocked": (
        "Este navegador no deja guardar el curso. Suele pasar en las ventanas privadas y cuando "
        "los datos de los sitios están bloqueados. Prueba en una ventana normal."
    ),
}

APP_NAME = "El Valle"
APP_DESCRIPTION = "Un curso de regresión lineal con Python en tu navegador."

NOT_SAVED_TITLE = "Esta página no está guardada"
NOT_SAVED = (
    "No hay conexión y todavía no la habías visitado. Cuando vuelvas a tener internet, pulsa "
    "«Descargar el curso» en el inicio para tenerlas todas."
)
GO_HOME = "Ir al inicio"

LICENCES = (
    "Licencias\n\nEste sitio incluye los programas y las tipografías que siguen. Cada licencia "
    "aparece en su idioma original, tal como la trae su paquete.\n\nPyodide, NumPy, SciPy, "
    "scikit-learn y matplotlib llevan pequeños cambios para arrancar antes. Los hace el código de "
    "El Valle, en su carpeta valle/runtime."
)
DECLARED_LICENCE = "Licencia: {}\nCódigo fuente y texto de la licencia: {}"
