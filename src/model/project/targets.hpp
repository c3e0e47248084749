#pragma once

#include <map>
#include <mutex>
#include <tuple>

#include "gpulint/model/object.hpp"

namespace gpulint {

/// Works out where workloads will run, and keeps each answer once. Safe to share between threads.
class Targets {
 public:
  const Target& of(const Workload& workload);

 private:
  using Key = std::tuple<const Settings*, const Cluster*, const PlatformClue*,
                         const catalog::Platform*, bool>;

  std::mutex mutex_;
  std::map<Key, Target> targets_;
};

}  // namespace gpulint
