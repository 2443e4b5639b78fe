"""The main window, its menus, and the controller that composes what it shows."""
