# Programs, not tests: docs/performance.md says how to run them. `run` builds the peers.
add_subdirectory(instruments)
add_subdirectory(feed)
add_subdirectory(money)
add_subdirectory(pos)
add_subdirectory(rows)
add_subdirectory(wide)
add_subdirectory(printing)
