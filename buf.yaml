version: v2
modules:
  - path: proto
lint:
  use:
    - STANDARD
