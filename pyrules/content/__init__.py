"""The bundled data and its loaders: the classics, the phrases and the starter campaign."""
