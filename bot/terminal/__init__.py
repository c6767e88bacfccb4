"""`gambridge play`."""
