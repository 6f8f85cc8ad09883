"""What is worked out from one user's log so that it can be searched. None of it is stored but embeddings."""
