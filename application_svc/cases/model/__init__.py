"""The records of a case, by subject. The protos say what each field means."""
