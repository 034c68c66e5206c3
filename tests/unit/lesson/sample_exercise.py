"""An exercise with no fault, for tests to use whole or to damage."""

EXERCISE = """\
::: exercise ej | Doble
Dobla `x`.

```python starter
def doble(x):
    return ...
```

```python solution
def doble(x):
    return 2 * x
```

```python check
for n in (1, 3, 5):
    case("doble", n)
```

mistake: 2 * x => x * x | Eso es el cuadrado.
hint: Multiplica.
why: Por dos.
:::
"""
