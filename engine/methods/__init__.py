"""Methods that know no family."""
