"""What each kind of rule does once its target and tests have matched: a file a family."""
