#include "app/engine/compile/standard_headers.h"

#include <fmt/format.h>

#include <vector>

namespace roofline {
namespace {

using Headers = std::map<std::string, std::string>;

// The same types as libcu++ declares under NVRTC.
constexpr const char* integers = R"(
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long long int64_t, intptr_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t;
typedef unsigned long long uint64_t, uintptr_t;
)";

// C++ promotes such arguments, and NVRTC finds them ambiguous.
constexpr const char* mixedPowers = R"(
inline __device__ double pow(float x, double y) { return pow(double(x), y); }
inline __device__ double pow(double x, float y) { return pow(x, double(y)); }
)";

struct CHeader {
  const char* name;
  std::string declarations;
  std::vector<std::pair<const char*, const char*>> macros;
  std::vector<const char*> inStd;  // NVRTC has the functions built in.
};

std::vector<CHeader> cHeaders() {
  return {{"stdint",
           integers,
           {{"INT32_MAX", "0x7fffffff"},
            {"INT32_MIN", "(-INT32_MAX - 1)"},
            {"UINT32_MAX", "0xffffffffU"},
            {"INT64_MAX", "0x7fffffffffffffffLL"},
            {"INT64_MIN", "(-INT64_MAX - 1)"},
            {"UINT64_MAX", "(~0ULL)"}},
           {"int8_t", "int16_t", "int32_t", "int64_t", "intptr_t", "uint8_t", "uint16_t",
            "uint32_t", "uint64_t", "uintptr_t", "size_t"}},
          {"inttypes", "#include <stdint.h>\n"},
          {"stddef", "", {{"NULL", "0"}}, {"size_t", "ptrdiff_t"}},
          {"stdio", "#include <stddef.h>\n", {}, {"printf"}},
          {"stdlib", "#include <stddef.h>\n", {}, {"abs", "malloc", "free"}},
          {"string", "#include <stddef.h>\n", {}, {"memcpy", "memset"}},
          {"math",
           mixedPowers,
           {{"INFINITY", "__int_as_float(0x7f800000)"},
            {"NAN", "__int_as_float(0x7fc00000)"},
            {"M_PI", "3.14159265358979323846"},
            {"M_E", "2.7182818284590452354"},
            {"M_SQRT2", "1.41421356237309504880"},
            {"M_SQRT1_2", "0.70710678118654752440"}},
           {"abs",  "fabs", "fma",   "fmax", "fmin",  "fmod",  "sqrt",  "cbrt",
            "pow",  "exp",  "exp2",  "log",  "log2",  "sin",   "cos",   "tan",
            "tanh", "erf",  "floor", "ceil", "round", "isnan", "isinf", "isfinite"}},
          {"float",
           "",
           {{"FLT_MAX", "0x1.fffffep127F"},
            {"FLT_MIN", "0x1p-126F"},
            {"FLT_EPSILON", "0x1p-23F"},
            {"DBL_MAX", "0x1.fffffffffffffp1023"},
            {"DBL_MIN", "0x1p-1022"},
            {"DBL_EPSILON", "0x1p-52"}}},
          {"limits",
           "",
           {{"CHAR_BIT", "8"},
            {"INT_MAX", "0x7fffffff"},
            {"INT_MIN", "(-INT_MAX - 1)"},
            {"UINT_MAX", "0xffffffffU"},
            {"LLONG_MAX", "0x7fffffffffffffffLL"},
            {"LLONG_MIN", "(-LLONG_MAX - 1)"},
            {"ULLONG_MAX", "(~0ULL)"}}},
          {"assert"},
          {"stdbool"},
          {"time"}};
}

Headers makeHeaders() {
  Headers headers{
      {"sys/types.h",
       "typedef unsigned uint;\ntypedef unsigned short ushort;\ntypedef unsigned long ulong;\n"}};
  for (const auto& header : cHeaders()) {
    std::string text = "#pragma once\n" + header.declarations + "namespace std {\n";
    for (const char* name : header.inStd) text += fmt::format("using ::{};\n", name);
    text += "}\n";
    for (const auto& [name, value] : header.macros)
      text += fmt::format("#ifndef {0}\n#define {0} {1}\n#endif\n", name, value);
    headers[fmt::format("{}.h", header.name)] = text;
    headers[fmt::format("c{}", header.name)] = fmt::format("#include <{}.h>\n", header.name);
  }
  // libcu++ has these under another name.
  for (const char* name : {"type_traits", "limits", "utility", "array"}) {
    headers[name] = fmt::format(
        "#include <cuda/std/{}>\nnamespace std {{ using namespace ::cuda::std; }}\n", name);
  }
  headers["algorithm"] = R"(#pragma once
namespace std {
template <typename T> __device__ constexpr const T& min(const T& a, const T& b) { return b < a ? b : a; }
template <typename T> __device__ constexpr const T& max(const T& a, const T& b) { return a < b ? b : a; }
}
)";
  for (const char* name : {"iostream", "iomanip", "fstream", "sstream", "vector", "string",
                           "chrono", "random", "numeric", "memory", "stdexcept", "unistd.h",
                           "sys/time.h", "omp.h", "cuda_runtime_api.h", "cublas_v2.h"}) {
    headers[name] = "namespace std {}\n";
  }
  headers["cuda.h"] = R"(#pragma once
struct alignas(64) CUtensorMap_st { unsigned long long opaque[16]; };
typedef CUtensorMap_st CUtensorMap;
namespace std {}
)";
  return headers;
}

}  // namespace

const Headers& standardHeaders() {
  static const Headers headers = makeHeaders();
  return headers;
}

}  // namespace roofline
