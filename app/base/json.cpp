#include "app/base/json.h"

#include "app/base/error.h"

namespace roofline {
namespace {

// The library's own builder searches an ordered object for each new key, and with a callback to
// limit the nesting it searches arrays too.
class Builder : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(ParsedJson& parsed) : parsed_(parsed) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*count*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*count*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& name) override {
    appendMember(open_.back(), std::move(name));
    return true;
  }
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    parsed_ = {std::nullopt, position - 1};
    return false;
  }

 private:
  bool add(Json value) {
    if (open_.empty()) {
      parsed_.value = std::move(value);
    } else if (open_.back().is_array()) {
      open_.back().push_back(std::move(value));
    } else {
      open_.back().back() = std::move(value);
    }
    return true;
  }
  bool open(Json container) {
    if (std::ssize(open_) > maxNesting)
      throw FormatError(phrase("nesting is past the limit of %1", maxNesting));
    open_.push_back(std::move(container));
    return true;
  }
  bool close() {
    Json container = std::move(open_.back());
    open_.pop_back();
    return add(std::move(container));
  }

  ParsedJson& parsed_;
  std::vector<Json> open_;
};

}  // namespace

ParsedJson parseJson(std::string_view text, bool allowComments) {
  ParsedJson parsed;
  Builder builder(parsed);
  Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true, allowComments);
  return parsed;
}

Json& appendMember(Json& object, std::string key) {
  return object.get_ref<Json::object_t&>().emplace_back(std::move(key), nullptr).second;
}

}  // namespace roofline
