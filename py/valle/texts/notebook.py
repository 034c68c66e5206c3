"""The words of a lesson's notebook."""

# The first line of a cell that runs in a copy of the variables.
APART = "%%aparte\n"

INTRODUCTION = (
    "Este cuaderno es una lección del curso El Valle. Necesita NumPy, matplotlib, scikit-learn y "
    "pandas. Ejecuta primero la celda de preparación que sigue; no hace falta que la leas.\n\n"
    "Las celdas que empiezan por `%%aparte` ven las variables de la lección y no las cambian. "
    "Los botones y deslizadores de los que habla el texto están en la web del curso."
)
LAB = "> **Laboratorio: {}.** Es interactivo: lo encontrarás en la página web de esta lección."
WIDGET = "> Esta parte solo funciona en la web del curso."
TABLE = (
    "> En el cuaderno, `datos` se crea en la celda siguiente y empieza siendo la tabla de ejemplo. "
    "Una tabla que hayas cargado en la web no viaja con él: léela ahí con pandas."
)
SLIDER = "**{label}**: cambia `{variable}` entre {least} y {greatest} y vuelve a ejecutar la celda."
CHOICE = "**{label}**: cambia `{variable}` por {options} y vuelve a ejecutar la celda."
SHOW_ANSWER = "Ver la respuesta"
NOT_DOWNLOADED = "No se ha podido descargar el cuaderno. Comprueba la conexión y vuelve a probar."
