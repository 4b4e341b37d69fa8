#include "tests/support/recorded.h"

#include <iterator>
#include <sstream>

#include "app/base/size_text.h"
#include "app/catalog/catalog.h"

namespace roofline::test {

const Card& card() {
  return recording().cards().begin()->second;
}

const Result& recorded(const std::string& kernel, const Params& params, const std::string& size,
                       std::optional<Dtype> dtype) {
  Settings settings = defaultSettings(kernel);
  for (const auto& [name, value] : params) settings.params[name] = value;
  if (!size.empty()) settings.size = parseSize(size, settings.size.size());
  settings.dtype = dtype.value_or(settings.dtype);
  const Result* result = recording().latest(card().device.id, settings);
  if (result == nullptr || !result->measurement)
    throw std::runtime_error("not recorded: " + settingsKey(settings));
  return *result;
}

const Result* recordedFor(const std::string& row) {
  std::istringstream stream(row);
  const std::vector<std::string> word{std::istream_iterator<std::string>(stream), {}};
  if (word[0] == "matmul" && word[2] == "naive") return &recorded("matmul/naive", {}, word[1]);
  if (word[0] == "matmul") {
    const char* padding = word[6] == "1" ? "on" : (word[8] == "1" ? "b" : "off");
    return &recorded(word[2] == "row" ? "matmul/tiled" : "matmul/tiled-transposed",
                     {{"tile", word[4]}, {"padding", padding}}, word[1]);
  }
  if (word[0] == "transpose" && word[2] == "cublas") return &recorded("transpose/cublas");
  if (word[0] == "reduce") return &recorded("reduce/grid-stride", {{"blocks_per_sm", word[3]}});
  if (word[0] == "cub") return &recorded("reduce/cub", {}, word[3], fromName<Dtype>(word[2]));
  return row == "cublas fp32 4096" ? &recorded("matmul/cublas", {}, "4096") : nullptr;
}

}  // namespace roofline::test
