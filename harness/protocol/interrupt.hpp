// Ctrl-C as a flag, so that a run can stop its children and keep its results.
#pragma once

namespace gradspec {

// From now on SIGINT and SIGTERM set the flag, and SIGPIPE is ignored.
void catch_interrupts();
bool interrupted();

}  // namespace gradspec
