from support.commands import write_files
from support.site import mkdocs_build


def test_a_faulty_lesson_is_named_and_the_earlier_site_stays(tmp_path):
    files = {
        "mkdocs.yml": b"site_name: Prueba\nplugins: [valle]\n",
        "docs/index.md": b"# Inicio\n\n```python\n#| inventada: 1\n```\n",
        "public/index.html": b"anterior",
    }
    write_files(tmp_path, files)
    done = mkdocs_build(tmp_path / "public", tmp_path / "mkdocs.yml")
    assert done.returncode and "index.md:" in done.stderr and "Traceback" not in done.stderr
    assert (tmp_path / "public/index.html").read_bytes() == b"anterior"
