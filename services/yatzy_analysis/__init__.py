"""The gRPC server around the solver and the coaches."""
