"""Other tools' models as documents. None of those tools is imported."""
