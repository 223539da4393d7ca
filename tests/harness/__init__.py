"""What tests need in order to run Coverline for real."""

import os

# As root, PostgreSQL is started by a true fork. gRPC would restart its threads in the child, which
# now and then aborts it before it gets to exec.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"
