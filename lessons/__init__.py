"""Teaching material built on `tracer`."""
