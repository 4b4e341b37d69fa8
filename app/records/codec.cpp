#include "app/records/codec.h"

#include <algorithm>
#include <limits>

#include "app/base/json.h"
#include "app/base/text_file.h"
#include "app/records/evidence_fields.h"
#include "app/records/validation.h"

namespace roofline {
namespace {

template <typename T>
concept Mapping = requires {
  typename T::mapped_type;
};
template <typename T>
concept Sequence = !Mapping<T> && !std::is_same_v<T, std::string> && requires(T value) {
  value.begin();
};
template <typename T>
concept Optional = requires(T value) {
  value.has_value();
};

struct Writer {
  static constexpr bool reading = false;
  Json object = Json::object();

  template <typename T>
  static Json write(T& value) {
    if constexpr (std::is_enum_v<T>) {
      return nameOf(value);
    } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
      return value;
    } else if constexpr (Optional<T>) {
      return write(value.value());
    } else if constexpr (Mapping<T>) {
      Json map = Json::object();
      for (auto& [key, item] : value) appendMember(map, keyText(key)) = mapValue(item);
      return map;
    } else if constexpr (Sequence<T>) {
      Json list = Json::array();
      for (auto& item : value) list.push_back(write(item));
      return list;
    } else {
      Writer nested;
      fields(nested, value);
      return std::move(nested.object);
    }
  }
  static std::string keyText(const std::string& key) { return key; }
  static std::string keyText(Resource key) { return nameOf(key); }
  static std::string keyText(Count key) { return nameOf(key); }
  static Json mapValue(double value) { return value; }
  // A parameter such as tile is a JSON number.
  static Json mapValue(const std::string& value) {
    const bool numeric = !value.empty() && value.size() < 10 && value.front() != '0' &&
                         value.find_first_not_of("0123456789") == std::string::npos;
    return numeric ? Json(std::stoi(value)) : Json(value);
  }

  void required(const char* key, auto& value) { object[key] = write(value); }
  void always(const char* key, auto& value) { required(key, value); }
  template <typename T>
  void optional(const char* key, T& value, const T& fallback = {}) {
    if (value != fallback) required(key, value);
  }
};

struct Reader {
  static constexpr bool reading = true;
  const Json& object;

  static void expect(bool holds, const char* key) {
    if (!holds) throw Error(phrase("“%1” has a value of the wrong kind", key));
  }

  template <typename T>
  static void readScalar(const Json& json, T& value, const char* key) {
    if constexpr (std::is_enum_v<T>) {
      const auto named = json.is_string() ? fromName<T>(json.get<std::string>()) : std::nullopt;
      expect(named.has_value(), key);
      value = *named;
    } else if constexpr (std::is_same_v<T, bool>) {
      expect(json.is_boolean(), key);
      value = json.get<bool>();
    } else {
      expect(json.is_number(), key);
      const auto number = json.get<double>();
      expect(std::abs(number) < static_cast<double>(std::numeric_limits<T>::max()), key);
      value = static_cast<T>(number);
      expect(static_cast<double>(value) == number, key);
    }
  }

  template <typename T>
  static void read(const Json& json, T& value, const char* key) {
    if constexpr (std::is_scalar_v<T>) {
      readScalar(json, value, key);
    } else if constexpr (std::is_same_v<T, std::string>) {
      // A parameter may be a number, which some tools write as 8.0.
      expect(json.is_string() || json.is_number(), key);
      value = json.is_string() ? json.get<std::string>() : fmt::format("{}", json.get<double>());
    } else if constexpr (Optional<T>) {
      read(json, value.emplace(), key);
    } else if constexpr (Mapping<T>) {
      expect(json.is_object(), key);
      for (const auto& item : json.items()) {
        if constexpr (!std::is_enum_v<typename T::key_type>) {
          read(item.value(), value[item.key()], key);
        } else if (const auto name = fromName<typename T::key_type>(item.key())) {
          read(item.value(), value[*name], key);  // A later version may have more names.
        }
      }
    } else if constexpr (Sequence<T>) {
      expect(json.is_array(), key);
      if constexpr (requires { value.resize(0); }) value.resize(json.size());
      expect(json.size() == value.size(), key);
      for (std::size_t i = 0; i < value.size(); ++i) read(json[i], value[i], key);
    } else {
      expect(json.is_object(), key);
      Reader nested{json};
      fields(nested, value);
    }
  }

  // Of a repeated key the last counts, as in other JSON readers.
  const Json* find(std::string_view key) const {
    const auto& members = object.get_ref<const Json::object_t&>();
    const auto found = std::find_if(members.rbegin(), members.rend(),
                                    [&](const auto& member) { return member.first == key; });
    return found == members.rend() ? nullptr : &found->second;
  }

  void required(const char* key, auto& value) const {
    const Json* found = find(key);
    if (found == nullptr) throw Error(phrase("“%1” is missing", key));
    read(*found, value, key);
  }
  void always(const char* key, auto& value) const { optional(key, value); }
  template <typename T>
  void optional(const char* key, T& value, const T& /*fallback*/ = {}) const {
    const Json* found = find(key);
    if (found != nullptr && !found->is_null()) read(*found, value, key);
  }
};

template <std::size_t Index = 0>
std::optional<Record> readRecord(const std::string& type, Reader& reader) {
  if constexpr (Index == recordTypes.size()) {
    return std::nullopt;
  } else {
    if (type != recordTypes[Index]) return readRecord<Index + 1>(type, reader);
    std::variant_alternative_t<Index, Record> record;
    fields(reader, record);
    return record;
  }
}

}  // namespace

std::string encode(const Record& record) {
  Writer writer;
  writer.object["type"] = recordTypes.at(record.index());
  std::visit([&](auto copy) { fields(writer, copy); }, record);
  return writer.object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::optional<Record> decode(std::string_view line, std::size_t maxBytes) {
  if (line.size() > maxBytes) throw FormatError(phrase("a line is past the limit of 4 MiB"));
  const auto json = parseJson(line, /*allowComments=*/false).value;
  if (!json || !json->is_object()) {
    // A line that was cut off may end inside a character.
    const bool whole = line.find('}') != std::string_view::npos;
    throw Error(whole && !isUtf8(line) ? phrase("it is damaged, or %c").because(notUtf8())
                                       : phrase("it is not a whole JSON object in UTF-8"));
  }
  Reader reader{*json};
  std::string type;
  reader.required("type", type);
  auto record = readRecord(type, reader);
  if (!record) return std::nullopt;
  if (const auto* hello = std::get_if<Hello>(&*record);
      hello != nullptr && hello->format > formatVersion) {
    throw FormatError(phrase("format %1 needs a newer Roofline Lab; this one reads format %2",
                             hello->format, formatVersion));
  }
  validate(*record);
  return record;
}

}  // namespace roofline
