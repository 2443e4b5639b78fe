"""What editing needs in every family: tables, probability rows, typed text and layout."""
