"""Views of Boltzmann machines."""
