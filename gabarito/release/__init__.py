"""Source notebooks into student versions, checked for leaks."""
