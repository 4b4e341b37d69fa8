#include <unistd.h>

#include <fstream>

#include "tests/support/window/window_test.h"

namespace roofline::test {

std::vector<qint64> descendantsOf(qint64 process) {
  std::multimap<qint64, qint64> children;
  for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
    std::string status;
    std::getline(std::ifstream("/proc/" + entry.toStdString() + "/stat"), status);
    // The parent is the second field after the name, which may hold spaces.
    children.emplace(ui::qs(status).section(") ", -1).section(' ', 1, 1).toLongLong(),
                     entry.toLongLong());
  }
  std::vector<qint64> family{process};
  for (std::size_t i = 0; i < family.size(); ++i) {
    const auto [first, last] = children.equal_range(family[i]);
    for (auto child = first; child != last; ++child) family.push_back(child->second);
  }
  return {family.begin() + 1, family.end()};
}

double residentBytes(qint64 process) {
  double pages = 0;
  std::ifstream(fmt::format("/proc/{}/statm", process)) >> pages >> pages;
  return pages * static_cast<double>(::sysconf(_SC_PAGESIZE));
}

}  // namespace roofline::test
