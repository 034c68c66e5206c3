"""What each kind of error means. It comes last, and guesses nothing about the cause."""

from .rule import Rule

MEANINGS = {
    "SyntaxError": "Python no entiende cómo está escrita esta línea. Revisa sus signos, paréntesis "
    "y comillas, y también el final de la anterior.",
    "IndexError": "Se ha pedido una posición que no existe. Recuerda que se cuenta desde 0.",
    "KeyError": "Se ha pedido un nombre o una etiqueta que no existe. Revisa cómo se escribe.",
    "ImportError": "No se ha podido importar eso. Puede que no exista en esta versión.",
    "AttributeError": "Se ha pedido a un objeto algo que no tiene. Comprueba con `type(…)` que es "
    "lo que esperas.",
    "AssertionError": "Una condición que debía cumplirse es falsa.",
    "LinAlgError": "Esta operación no se puede hacer con esas matrices. Mira su `.shape` y sus "
    "valores.",
    "TypeError": "Algún valor no es del tipo que hace falta aquí, o sobra o falta un argumento. "
    "Mira de qué tipo es cada uno con `print(type(…))`.",
    "ValueError": "Algún valor no sirve para esta operación. Mira con `print(…)` qué vale cada uno "
    "y, si es un array, su `.shape`.",
}

RULES = [Rule(kind, "", meaning) for kind, meaning in MEANINGS.items()]
