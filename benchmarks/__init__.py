"""Speed, memory and accuracy, each as a ratio to a peer measured in the same run."""
