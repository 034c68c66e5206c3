"""The words of the search and of the glossary's definitions."""

HINT = "Busca un concepto, en español o en inglés, o el nombre de una función."
LOADING = "Cargando el buscador…"
FAILED = "No se ha podido descargar el buscador. Comprueba la conexión y recarga la página."
NOTHING = "No hay resultados para «{}». Prueba con menos palabras o con otras."
ONE = "1 resultado."
MANY = "{} resultados."
FIRST_OF_MANY = "Los {} mejores de {} resultados."
APPROXIMATE = "No aparece «{}», pero sí algo parecido."
LESSON_START = "Principio de la página"

SEE_GLOSSARY = "Ver en el glosario"
