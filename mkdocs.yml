site_name: El Valle
site_description: Un curso de regresión lineal con Python de verdad en tu navegador.
docs_dir: site
site_dir: public
strict: true
# The plugin checks anchors itself, since it knows those of cells and exercises too.
validation: { links: { anchors: ignore } }

theme:
  name: material
  language: es
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  palette: { scheme: default, primary: custom, accent: custom }

plugins: [valle]

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - pymdownx.details
  - pymdownx.superfences
  - toc: { toc_depth: 2 }

nav:
  - Inicio: index.md
  - Para empezar: [numpy.md, derivadas.md]
  - La recta y el descenso: [regresion-lineal.md, generalizacion.md]
  - Probabilidad y regularización:
      [verosimilitud.md, funciones-base.md, ridge.md, lasso.md, elastic-net.md, evaluacion.md]
  - Para seguir: [mas-alla.md, tus-datos.md]
  - Consulta: [glosario.md, docentes.md]
