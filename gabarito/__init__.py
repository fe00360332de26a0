"""An autograded NLP course and its grader."""
