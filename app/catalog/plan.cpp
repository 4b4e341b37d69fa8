#include "app/catalog/plan.h"

#include <algorithm>
#include <utility>

#include "app/base/error.h"
#include "app/base/format.h"

namespace roofline {

std::string formatExtent(const Dim3& extent, const char* times) {
  std::string text = std::to_string(extent.x);
  if (extent.y * extent.z > 1) text += fmt::format("{}{}", times, extent.y);
  return extent.z > 1 ? text + fmt::format("{}{}", times, extent.z) : text;
}

std::string Launch::instantiation() const {
  return templateArguments ? kernel + '<' + join(*templateArguments, ", ") + '>' : kernel;
}

const Buffer& Plan::buffer(const std::string& name) const {
  return buffers.at(std::ranges::find(buffers, name, &Buffer::name) - buffers.begin());
}

const Buffer& Plan::output() const {
  return buffers.at(std::ranges::find(buffers, BufferRole::Output, &Buffer::role) -
                    buffers.begin());
}

Buffer& Plan::output() {
  return const_cast<Buffer&>(std::as_const(*this).output());
}

Message describeLaunches(const Program& program) {
  std::vector<Message> parts;
  for (const Launch& launch : program.launches) {
    const std::string block = formatExtent(launch.block);
    const std::string grid = formatExtent(launch.grid);
    parts.push_back(
        program.launches.size() == 1
            ? phrase("It was launched with %1 threads per block and a grid of %2 blocks.", block,
                     grid)
            : phrase("%3 was launched with %1 threads per block and a grid of %2 blocks.", block,
                     grid, launch.kernel));
    if (launch.sharedBytes > 0)
      parts.push_back(
          phrase("Each block had %1 bytes of dynamic shared memory.", launch.sharedBytes));
  }
  return sentences(parts);
}

void requireSharedMemory(int bytes, int mostBytes) {
  if (bytes <= mostBytes) return;
  throw Error(phrase("This launch needs %1 of shared memory per block, and the card has %2.",
                     formatBinaryBytes(bytes), formatBinaryBytes(mostBytes)));
}

}  // namespace roofline
