"""What depends on the machine: its libraries, folders, languages and processes."""
