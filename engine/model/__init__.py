"""The contracts: a document, a family, settings and parameters."""
