"""What comes in and goes out, typed and described for the OpenAPI page."""
