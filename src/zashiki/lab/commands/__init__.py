"""The lab's commands. Each turns a `Request` into `Results`."""
