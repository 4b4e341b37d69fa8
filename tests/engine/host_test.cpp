#include "app/engine/host/host.h"

#include "app/engine/cli/checklist.h"
#include "app/engine/host/remedies.h"
#include "app/engine/host/toolkit_search.h"
#include "tests/support/shell.h"

namespace roofline::test {
namespace {

class FakeHost : public testing::Test {
 protected:
  void write(const std::string& path, const std::string& text) const {
    writeScratchFile(scratch / path, text);
  }

  Scratch scratch;
  Host host{scratch / ""};
};

TEST_F(FakeHost, WithNoLimitsTheMachineCounts) {
  write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:    4000 kB\n");
  write("proc/self/cgroup", "0::/\n");
  write("sys/fs/cgroup/cpu.max", "max 100000\n");
  write("sys/fs/cgroup/memory.max", "max\n");
  EXPECT_EQ(host.usableCores(128), 128);
  EXPECT_EQ(host.freeMemoryBytes(), 4'096'000);
}

TEST_F(FakeHost, TheTightestGroupAboveTheProcessCounts) {
  write("proc/meminfo", "MemAvailable: 500000000 kB\n");
  write("proc/self/cgroup", "0::/slurm/job 7/step\n");
  write("sys/fs/cgroup/slurm/cpu.max", "1250000 100000\n");
  write("sys/fs/cgroup/slurm/job 7/step/cpu.max", "3000000 100000\n");
  write("sys/fs/cgroup/slurm/job 7/memory.max", "8000\n");
  write("sys/fs/cgroup/slurm/job 7/memory.current", "7000\n");
  write("sys/fs/cgroup/slurm/job 7/memory.stat", "anon 1\ninactive_file 2000\nactive_file 500\n");
  EXPECT_EQ(host.usableCores(128), 12);
  EXPECT_EQ(host.usableCores(4), 4);
  EXPECT_EQ(host.freeMemoryBytes(), 3500);
}

// There, a container sees its own group at the top of each tree.
TEST_F(FakeHost, TheFirstVersionOfControlGroupsCountsToo) {
  write("proc/self/cgroup", "9:memory:/docker/abc\n3:cpu,cpuacct:/docker/abc\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9000\n");
  write("sys/fs/cgroup/memory/memory.usage_in_bytes", "5000\n");
  write("sys/fs/cgroup/memory/memory.stat", "inactive_file 7\ntotal_inactive_file 1000\n");
  EXPECT_EQ(host.usableCores(64), 1);
  EXPECT_EQ(host.freeMemoryBytes(), 5000);
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(host.usableCores(64), 64);
}

TEST_F(FakeHost, EachKindOfMachineGetsItsOwnRemedies) {
  EXPECT_TRUE(contains(counterRemedy(host).text(), "NVreg_RestrictProfilingToAdminUsers"));
  write(".dockerenv", "");
  EXPECT_TRUE(contains(counterRemedy(host).text(), "SYS_ADMIN"));
  write("etc/nv_tegra_release", "# R36");
  EXPECT_TRUE(contains(traceRemedy(host).text(), "debug"));
  write("proc/sys/kernel/osrelease", "5.15.167.4-microsoft-standard-WSL2\n");
  EXPECT_TRUE(contains(traceRemedy(host).text(), "GPUDebugger\" /v EnableInterface"));
  EXPECT_TRUE(contains(counterRemedy(host).text(), "NVIDIA Control Panel"));
}

// These need no GPU, and hide one that is there.
class Doctor : public FakeHost {
 protected:
  Outcome doctor(const std::string& variables, const std::string& options = {}) const {
    return shell(scratch, fmt::format("CUDA_VISIBLE_DEVICES=-1 {} roofline-engine doctor {}",
                                      variables, options));
  }
};

TEST_F(Doctor, SaysWhatIsMissingAndHowToGetIt) {
  const Outcome outcome = doctor(
      "ROOFLINE_TOOLKIT=empty CUDACXX= CUDA_LAUNCH_BLOCKING=1 CUBLAS_EMULATE_SINGLE_PRECISION=1");
  EXPECT_EQ(outcome.exitCode, 1);
  for (const char* words : {"FAILED   GPU", "missing  nvcc", "'nvidia-cuda-nvdisasm'",
                            "'nvidia-cuda-sanitizer-api", "'nvidia-cuda-cupti",
                            "CUDA_LAUNCH_BLOCKING would", "CUBLAS_EMULATE_SINGLE_PRECISION would"})
    EXPECT_TRUE(contains(outcome.out, words));
}

TEST_F(Doctor, TakesALibraryOnlyFromAToolkitThatSuits) {
  // Any shared library will do, since no GPU tries it.
  ASSERT_EQ(shell(scratch,
                  "mkdir -p 'cuda [1]/compute-sanitizer' && cp \"$(ldd \"$(command -v "
                  "roofline-engine)\" | awk '/libm\\.so/ {print $3}')\" "
                  "'cuda [1]/compute-sanitizer/libsanitizer-public.so'")
                .exitCode,
            0);
  const int own = std::stoi(ownCudaVersion()) * 1000;
  for (const auto& [version, suits] :
       {std::pair(own + 990, true), std::pair(12'040, false), std::pair(own + 1000, false)}) {
    write("cuda [1]/include/cuda.h",
          fmt::format("/* CUDA_VERSION */\n#define CUDA_VERSION {}\n", version));
    EXPECT_EQ(bool(contains(doctor("ROOFLINE_TOOLKIT='cuda [1]'").out,
                            "libsanitizer-public.so is installed")),
              suits)
        << version;
  }
}

TEST_F(Doctor, DoesNotTakePipsLoneNvccForACompiler) {
  for (const std::string tool : {"nvcc", "ptxas"}) write("site/nvidia/cu13/bin/" + tool, "");
  const Outcome outcome = doctor("ROOFLINE_TOOLKIT=site/nvidia/cu13 CUDACXX=");
  for (const char* words : {"missing  nvcc", "ok       ptxas", "ROOFLINE_TOOLKIT is set"})
    EXPECT_TRUE(contains(outcome.out, words));
}

TEST_F(Doctor, WritesAReportAndNeverOverwritesOne) {
  doctor("", "--full");
  doctor("", "--full");
  const std::string report = readFile(scratch / "roofline-doctor-2.txt", 1 << 20);
  EXPECT_TRUE(contains(report, "built with CUDA " + ownCudaVersion()));
  EXPECT_FALSE(contains(report, (scratch / "").string()));
  const Outcome again = doctor("", "--full -o roofline-doctor-2.txt");
  EXPECT_EQ(again.exitCode, 2);
  EXPECT_EQ(readFile(scratch / "roofline-doctor-2.txt", 1 << 20), report);
}

TEST(DoctorsReport, HasNoPaths) {
  EXPECT_EQ(
      withoutPaths("/home/mei/a.h(3): error in \"/mnt/c/Users/李梅/x\" -I/data/mei/inc at=/u/mei"),
      "PATH): error in \"PATH\" -IPATH at=PATH");
  const std::string harmless = "matmul/wmma has 3 GB/s, L1/shared: 1 / 2; reg add /v X /t Y";
  EXPECT_EQ(withoutPaths(harmless), harmless);
}

}  // namespace
}  // namespace roofline::test
