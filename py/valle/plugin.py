"""The MkDocs plugin: the only module that knows MkDocs."""

import logging
import os
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, get_files
from mkdocs.structure.pages import Page

from valle.errors import BuildError
from valle.finishing.inventory import write_inventory
from valle.runtime.cache import PACKAGE, log
from valle.site_builder import BuiltPage, SiteBuilder


def parts_in_nav(nav: Any, part: str = "") -> dict[str, str]:
    """Each page in the navigation -> the title of the section that holds it."""
    parts: dict[str, str] = {}
    for item in nav or []:
        title, target = next(iter(item.items())) if isinstance(item, dict) else ("", item)
        parts |= {target: part} if isinstance(target, str) else parts_in_nav(target, title)
    return parts


class VallePlugin(BasePlugin):  # type: ignore[type-arg]
    site: SiteBuilder
    lists_its_files = True

    def on_startup(self, *, command: str, dirty: bool) -> None:
        # A preview's folder is thrown away, and a dirty build's may hold anyone's files.
        self.lists_its_files = command != "serve" and not dirty

    def on_config(self, config: MkDocsConfig) -> None:
        log.parent = logging.getLogger("mkdocs.plugins")
        config.theme.dirs.insert(0, str(PACKAGE / "theme"))

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """MkDocs empties the output folder next, so a faulty lesson must be found now."""
        folder = Path(config.docs_dir)
        pages = [file.src_uri for file in get_files(config).documentation_pages()]
        if only := os.environ.get("VALLE_PAGES"):
            pages = [name for name in pages if name.removesuffix(".md") in only.split(",")]
        parts = parts_in_nav(config.nav)
        order = [name for name in dict.fromkeys([*parts, *pages]) if name in pages]
        try:
            self.site = SiteBuilder(folder, {folder / name: parts.get(name, "") for name in order})
        except BuildError as error:
            raise PluginError(str(error)) from error

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for file in files.documentation_pages():
            if not self.built(file, config):  # VALLE_PAGES left it out.
                file.content_string = f"# {file.src_uri}"
        for file in list(files):
            # The course's styles reach the site in one bundle.
            if file.src_dir == config.docs_dir and file.is_css():
                files.remove(file)
        for address, path in self.site.assets.files.items():
            files.append(File.generated(config, address, abs_src_path=str(path)))
        config.extra["valle"] = self.site.bundles
        return files

    def built(self, file: File, config: MkDocsConfig) -> BuiltPage | None:
        return self.site.pages.get(Path(config.docs_dir) / file.src_uri)

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        built = self.built(page.file, config)
        return built.markdown if built else markdown

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        built = self.built(page.file, config)
        if not built:
            return html
        page.meta["valle"] = built.data
        return built.finish(html)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.site.finish_site(Path(config.site_dir))
        if self.lists_its_files:
            write_inventory(Path(config.site_dir))
