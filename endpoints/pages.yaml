path: /<path:rest>
method: GET
hidden: true
extra:
  python:
    source: endpoints/console.py
