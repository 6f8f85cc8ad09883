path: /
method: GET
extra:
  python:
    source: endpoints/console.py
