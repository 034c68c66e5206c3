"""Imports that happen when their name is first used. runtime/deferral.py writes the calls."""

import sys
from importlib import import_module
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any

# Module name -> attribute -> the import statement that binds it.
pending: dict[str, dict[str, str]] = {}


class DeferringModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        namespace = vars(self)
        statements = pending.get(self.__name__, {})
        if name in statements:
            exec(statements[name], namespace)
            return namespace[name]
        if name == "__all__":
            # Without __all__, a star import goes on to read the module's dict.
            for deferred in statements:
                getattr(self, deferred)
        elif "__path__" in namespace and PathFinder.find_spec(name, self.__path__):
            # A deferred import would have left this submodule on its package.
            return import_module(f"{self.__name__}.{name}")
        return ModuleType.__getattribute__(self, name)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *pending.get(self.__name__, ())})


def install(module_name: str, statements: dict[str, str]) -> ModuleType:
    module = sys.modules[module_name]
    pending[module_name] = statements
    module.__class__ = DeferringModule
    return module
