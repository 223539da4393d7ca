"""`coverline doctor`: checks the settings and connections of a service, and changes nothing."""
