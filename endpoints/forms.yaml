path: /<path:rest>
method: POST
hidden: true
extra:
  python:
    source: endpoints/console.py
