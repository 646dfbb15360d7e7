"""The offline page, bound with PyScript. The module `host` is the browser's plumbing, from main.js."""
