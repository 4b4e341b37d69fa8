<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message id="Bank conflicts were removed: repeated wavefronts fell from %1 to %2.">
        <source></source>
        <translation>bank 冲突被消除了：重复的波前从 %1 降到 %2。</translation>
    </message>
    <message id="Bank conflicts were added: repeated wavefronts rose from %1 to %2.">
        <source></source>
        <translation>新增了 bank 冲突：重复的波前从 %1 升到 %2。</translation>
    </message>
    <message id="No bank conflict was removed.">
        <source></source>
        <translation>没有消除任何 bank 冲突。</translation>
    </message>
    <message id="It runs more shared-memory load instructions: %2, up from %1.">
        <source></source>
        <translation>共享内存加载指令变多了：从 %1 增到 %2。</translation>
    </message>
    <message id="It runs fewer shared-memory load instructions: %2, down from %1.">
        <source></source>
        <translation>共享内存加载指令变少了：从 %1 减到 %2。</translation>
    </message>
    <message id="The times, %1 and %2, are within noise of each other.">
        <source></source>
        <translation>两次用时 %1 和 %2 的差别在噪声范围内。</translation>
    </message>
    <message id="The time went from %1 to %2.">
        <source></source>
        <translation>用时从 %1 变为 %2。</translation>
    </message>
    <message id="DRAM traffic went from %1 to %2.">
        <source></source>
        <translation>DRAM 流量从 %1 变为 %2。</translation>
    </message>
    <message id="Resident threads went from %1 to %2 of what the card holds.">
        <source></source>
        <translation>驻留线程占本卡容量的比例从 %1 变为 %2。</translation>
    </message>
    <message id="A different unit does the arithmetic.">
        <source></source>
        <translation>运算改由另一种单元完成。</translation>
    </message>
    <message id="“%1” has a value of the wrong kind" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”的值类型不对</numerusform>
        </translation>
    </message>
    <message id="“%1” is missing" numerus="yes">
        <source></source>
        <translation>
            <numerusform>缺少“%1”</numerusform>
        </translation>
    </message>
    <message id="a line is past the limit of 4 MiB">
        <source></source>
        <translation>有一行超过了 4 MiB 的上限</translation>
    </message>
    <message id="nesting is past the limit of %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>嵌套超过了 %1 层的上限</numerusform>
        </translation>
    </message>
    <message id="it is not a whole JSON object in UTF-8">
        <source></source>
        <translation>它不是完整的 UTF-8 JSON 对象</translation>
    </message>
    <message id="format %1 needs a newer Roofline Lab; this one reads format %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>格式 %1 需要更新的 Roofline Lab，本版本只能读格式 %2</numerusform>
        </translation>
    </message>
    <message id="%1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1</numerusform>
        </translation>
    </message>
    <message id="Name">
        <source></source>
        <translation>名称</translation>
    </message>
    <message id="Compute capability">
        <source></source>
        <translation>计算能力</translation>
    </message>
    <message id="SMs">
        <source></source>
        <translation>SM 数量</translation>
    </message>
    <message id="Warp size">
        <source></source>
        <translation>warp 大小</translation>
    </message>
    <message id="Threads per block">
        <source></source>
        <translation>每块线程数</translation>
    </message>
    <message id="Threads per SM">
        <source></source>
        <translation>每 SM 线程数</translation>
    </message>
    <message id="Blocks per SM">
        <source></source>
        <translation>每 SM 块数</translation>
    </message>
    <message id="Registers per block">
        <source></source>
        <translation>每块寄存器数</translation>
    </message>
    <message id="Registers per SM">
        <source></source>
        <translation>每 SM 寄存器数</translation>
    </message>
    <message id="Shared memory per block">
        <source></source>
        <translation>每块共享内存</translation>
    </message>
    <message id="Shared memory per block, on request">
        <source></source>
        <translation>每块共享内存（申请后）</translation>
    </message>
    <message id="Shared memory per SM">
        <source></source>
        <translation>每 SM 共享内存</translation>
    </message>
    <message id="L2 cache">
        <source></source>
        <translation>L2 缓存</translation>
    </message>
    <message id="Global memory">
        <source></source>
        <translation>全局内存</translation>
    </message>
    <message id="SM clock">
        <source></source>
        <translation>SM 频率</translation>
    </message>
    <message id="Memory clock">
        <source></source>
        <translation>显存频率</translation>
    </message>
    <message id="Memory bus width, in bits">
        <source></source>
        <translation>显存位宽（位）</translation>
    </message>
    <message id="CUDA Toolkit">
        <source></source>
        <translation>CUDA 工具包</translation>
    </message>
    <message id="Host CPU">
        <source></source>
        <translation>主机 CPU</translation>
    </message>
    <message id="The device query cannot give it; the measured roof stands in.">
        <source></source>
        <translation>设备查询给不出该值，以实测屋顶代替。</translation>
    </message>
    <message id="2 × %1 × %2 bits / 8 = %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>2 × %1 × %2 位 / 8 = %3</numerusform>
        </translation>
    </message>
    <message id="%1 bytes × %2 SMs × %3 = %4" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 字节 × %2 个 SM × %3 = %4</numerusform>
        </translation>
    </message>
    <message id="2 × %1 FMAs × %2 SMs × %3 = %4" numerus="yes">
        <source></source>
        <translation>
            <numerusform>2 × %1 次 FMA × %2 个 SM × %3 = %4</numerusform>
        </translation>
    </message>
    <message id="FP32 peak">
        <source></source>
        <translation>FP32 峰值</translation>
    </message>
    <message id="FP32, FMA loop">
        <source></source>
        <translation>FP32，FMA 循环</translation>
    </message>
    <message id="FP64 peak">
        <source></source>
        <translation>FP64 峰值</translation>
    </message>
    <message id="FP64, FMA loop">
        <source></source>
        <translation>FP64，FMA 循环</translation>
    </message>
    <message id="16-bit tensor peak">
        <source></source>
        <translation>16 位张量核心峰值</translation>
    </message>
    <message id="16-bit tensor, cuBLAS">
        <source></source>
        <translation>16 位张量核心，cuBLAS</translation>
    </message>
    <message id="FP64 tensor peak">
        <source></source>
        <translation>FP64 张量核心峰值</translation>
    </message>
    <message id="FP64 tensor, cuBLAS">
        <source></source>
        <translation>FP64 张量核心，cuBLAS</translation>
    </message>
    <message id="DRAM bandwidth">
        <source></source>
        <translation>DRAM 带宽</translation>
    </message>
    <message id="DRAM, reading">
        <source></source>
        <translation>DRAM，读取</translation>
    </message>
    <message id="L2, reading">
        <source></source>
        <translation>L2，读取</translation>
    </message>
    <message id="L1/shared bandwidth">
        <source></source>
        <translation>L1/共享内存带宽</translation>
    </message>
    <message id="Shared memory, reading">
        <source></source>
        <translation>共享内存，读取</translation>
    </message>
    <message id="FP32 ridge point">
        <source></source>
        <translation>FP32 脊点</translation>
    </message>
    <message id="FP64 ridge point">
        <source></source>
        <translation>FP64 脊点</translation>
    </message>
    <message id="%1 GFLOPS / %2 GB/s = %3 FLOP/byte" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 GFLOPS / %2 GB/s = %3 FLOP/字节</numerusform>
        </translation>
    </message>
    <message id="%1, %2 of the peak" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，为峰值的 %2</numerusform>
        </translation>
    </message>
    <message id="Launch floor, an empty kernel">
        <source></source>
        <translation>启动下限（空核函数）</translation>
    </message>
    <message id="device query">
        <source></source>
        <translation>设备查询</translation>
    </message>
    <message id="derived">
        <source></source>
        <translation>推算</translation>
    </message>
    <message id="measured">
        <source></source>
        <translation>实测</translation>
    </message>
    <message id="“%1” is not understood" numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法理解“%1”</numerusform>
        </translation>
    </message>
    <message id="a value is too large">
        <source></source>
        <translation>有个值太大</translation>
    </message>
    <message id="it divides by zero">
        <source></source>
        <translation>出现了除以零</translation>
    </message>
    <message id="a “)” is missing">
        <source></source>
        <translation>缺少“)”</translation>
    </message>
    <message id="a number is missing">
        <source></source>
        <translation>缺少一个数</translation>
    </message>
    <message id="“%1” is not one of %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”不在可选范围内：%2</numerusform>
        </translation>
    </message>
    <message id="“%1” has an impossible value" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”的值不可能出现</numerusform>
        </translation>
    </message>
    <message id="%1 cannot be opened: at line %2, %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法打开 %1：第 %2 行，%c。</numerusform>
        </translation>
    </message>
    <message id="%1 holds no records." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 中没有记录。</numerusform>
        </translation>
    </message>
    <message id="no earlier line describes its device “%1”" numerus="yes">
        <source></source>
        <translation>
            <numerusform>前面没有哪一行描述它的设备“%1”</numerusform>
        </translation>
    </message>
    <message id="%1 is not a results file: at line %2, %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 不是结果文件：第 %2 行，%c。</numerusform>
        </translation>
    </message>
    <message id="%1, line %2: %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 第 %2 行：%c。</numerusform>
        </translation>
    </message>
    <message id="Cannot write %1: %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法写入 %1：%2。</numerusform>
        </translation>
    </message>
    <message id="Above the roof: that roof is only the best rate measured so far.">
        <source></source>
        <translation>高于屋顶：该屋顶只是目前实测到的最好速率。</translation>
    </message>
    <message id="Above the roof: it assumes the reported clock, and cards can boost past that.">
        <source></source>
        <translation>高于屋顶：屋顶按标称频率计算，而显卡可以加速到更高。</translation>
    </message>
    <message id="Above the roof: later passes inside the kernel find their data in the caches.">
        <source></source>
        <translation>高于屋顶：核函数内后几遍的数据已在缓存中。</translation>
    </message>
    <message id="Above the roof: part of the output is still in L2 when the kernel ends.">
        <source></source>
        <translation>高于屋顶：核函数结束时，部分输出还留在 L2 里。</translation>
    </message>
    <message id="Another program was using the GPU, so the time may be too long.">
        <source></source>
        <translation>当时有别的程序在用 GPU，用时可能偏长。</translation>
    </message>
    <message id="The GPU was throttled to %1 MHz; its roofs assume %2 MHz." numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU 降频到了 %1 MHz，而屋顶按 %2 MHz 计算。</numerusform>
        </translation>
    </message>
    <message id="Its %1 fit in L2, so DRAM sees only part of the traffic." numerus="yes">
        <source></source>
        <translation>
            <numerusform>它的 %1 数据放得进 L2，DRAM 只承担部分流量。</numerusform>
        </translation>
    </message>
    <message id="Near the launch floor: an empty kernel takes %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>接近启动下限：空核函数也要 %1。</numerusform>
        </translation>
    </message>
    <message id="FP32">
        <source></source>
        <translation>FP32</translation>
    </message>
    <message id="FP64">
        <source></source>
        <translation>FP64</translation>
    </message>
    <message id="16-bit tensor">
        <source></source>
        <translation>16 位张量</translation>
    </message>
    <message id="FP64 tensor">
        <source></source>
        <translation>FP64 张量</translation>
    </message>
    <message id="DRAM">
        <source></source>
        <translation>DRAM</translation>
    </message>
    <message id="L2">
        <source></source>
        <translation>L2</translation>
    </message>
    <message id="L1/shared">
        <source></source>
        <translation>L1/共享</translation>
    </message>
    <message id="threads">
        <source></source>
        <translation>线程数</translation>
    </message>
    <message id="registers">
        <source></source>
        <translation>寄存器</translation>
    </message>
    <message id="shared memory">
        <source></source>
        <translation>共享内存</translation>
    </message>
    <message id="block cap">
        <source></source>
        <translation>块数上限</translation>
    </message>
    <message id="“%1” is not a whole number of elements." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”不是整数个元素。</numerusform>
        </translation>
    </message>
    <message id="A size must be at least 1, not “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>规模至少为 1，不能是“%1”。</numerusform>
        </translation>
    </message>
    <message id="“%1” is not a size. Count elements, as in 2048, 2^24, 16M, 1e6 or 1024x512x256." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”不是有效的规模。请写元素个数，如 2048、2^24、16M、1e6 或 1024x512x256。</numerusform>
        </translation>
    </message>
    <message id="“%1” could be one side or the whole shape. Write plain numbers with x between them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”既可能是一条边，也可能是整个形状。请写普通数字，中间用 x 分隔。</numerusform>
        </translation>
    </message>
    <message id="That is too long to be a size.">
        <source></source>
        <translation>内容太长，不是有效的规模。</translation>
    </message>
    <message id="The size is empty.">
        <source></source>
        <translation>规模为空。</translation>
    </message>
    <message id="“%1” is past the limit of 2^40 elements." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”超过了 2^40 个元素的上限。</numerusform>
        </translation>
    </message>
    <message id="“%1” has %2 extents, but this experiment takes %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”有 %2 个维度，而本实验需要 %3 个。</numerusform>
        </translation>
    </message>
    <message id="Cannot read %1: %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法读取 %1：%2。</numerusform>
        </translation>
    </message>
    <message id="%1 is past the limit of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 超过了 %2 的上限。</numerusform>
        </translation>
    </message>
    <message id="This run was on the CPU, which the GPU's limits do not explain.">
        <source></source>
        <translation>这次运行在 CPU 上，GPU 的各项限制解释不了它。</translation>
    </message>
    <message id="Cannot tell">
        <source></source>
        <translation>无法判断</translation>
    </message>
    <message id="Limited by the launch">
        <source></source>
        <translation>受启动开销限制</translation>
    </message>
    <message id="An empty kernel takes %1, which is %2 of the measured %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>空核函数也要 %1，占实测 %3 的 %2。</numerusform>
        </translation>
    </message>
    <message id="Give each launch more work: choose a larger size.">
        <source></source>
        <translation>让每次启动做更多的事：选更大的规模。</translation>
    </message>
    <message id="Compute-bound">
        <source></source>
        <translation>计算受限</translation>
    </message>
    <message id="At the peak rate, its %1 FLOPs alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>即使按峰值速率，%1 次浮点运算也要 %2，占实测 %4 的 %3。</translation>
    </message>
    <message id="Memory-bound: DRAM">
        <source></source>
        <translation>访存受限：DRAM</translation>
    </message>
    <message id="Moving its %1 through DRAM alone needs %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅让 %1 数据经过 DRAM 就要 %2，占实测 %4 的 %3。</translation>
    </message>
    <message id="Only %1 must move. Reuse data while it is on the chip." numerus="yes">
        <source></source>
        <translation>
            <numerusform>必须搬运的只有 %1。请趁数据还在片上时复用它。</numerusform>
        </translation>
    </message>
    <message id="Memory-bound: L2">
        <source></source>
        <translation>访存受限：L2</translation>
    </message>
    <message id="Moving its %1 through L2 alone needs %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅让 %1 数据经过 L2 就要 %2，占实测 %4 的 %3。</translation>
    </message>
    <message id="Reuse data inside each block: try larger tiles.">
        <source></source>
        <translation>在块内复用数据：试试更大的分块。</translation>
    </message>
    <message id="Memory-bound: scattered accesses">
        <source></source>
        <translation>访存受限：访问分散</translation>
    </message>
    <message id="Limited by atomics">
        <source></source>
        <translation>受原子操作限制</translation>
    </message>
    <message id="Limited by bank conflicts">
        <source></source>
        <translation>受 bank 冲突限制</translation>
    </message>
    <message id="Memory-bound: L1/shared">
        <source></source>
        <translation>访存受限：L1/共享内存</translation>
    </message>
    <message id="Its %1 L1/shared wavefronts alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅 %1 个 L1/共享内存波前就要 %2，占实测 %4 的 %3。</translation>
    </message>
    <message id="Load less for each FLOP: keep several results per thread in registers.">
        <source></source>
        <translation>减少每次运算所需的加载：让每个线程在寄存器里算多个结果。</translation>
    </message>
    <message id="Load less for each FLOP: share tiles within a block, or keep several results per thread in registers.">
        <source></source>
        <translation>减少每次运算所需的加载：在块内共享分块，或让每个线程在寄存器里算多个结果。</translation>
    </message>
    <message id="Compute-bound: instructions">
        <source></source>
        <translation>计算受限：指令</translation>
    </message>
    <message id="from the size">
        <source></source>
        <translation>由规模推算</translation>
    </message>
    <message id="counted">
        <source></source>
        <translation>计数器</translation>
    </message>
    <message id="from the trace">
        <source></source>
        <translation>由跟踪推算</translation>
    </message>
    <message id="Connect to a GPU over ssh">
        <source></source>
        <translation>通过 ssh 连接 GPU</translation>
    </message>
    <message id="Connect">
        <source></source>
        <translation>连接</translation>
    </message>
    <message id="Close">
        <source></source>
        <translation>关闭</translation>
    </message>
    <message id="Host">
        <source></source>
        <translation>主机</translation>
    </message>
    <message id="Launch command">
        <source></source>
        <translation>启动命令</translation>
    </message>
    <message id="Your own ssh, config and keys are used. On a cluster, try: srun --gres=gpu:1 roofline-engine serve">
        <source></source>
        <translation>使用你自己的 ssh、配置和密钥。在集群上可以试试：srun --gres=gpu:1 roofline-engine serve</translation>
    </message>
    <message id="File">
        <source></source>
        <translation>文件</translation>
    </message>
    <message id="Open results…">
        <source></source>
        <translation>打开结果…</translation>
    </message>
    <message id="Save results as…">
        <source></source>
        <translation>结果另存为…</translation>
    </message>
    <message id="Saved %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>已保存 %1。</numerusform>
        </translation>
    </message>
    <message id="Connect…">
        <source></source>
        <translation>连接…</translation>
    </message>
    <message id="Use this machine">
        <source></source>
        <translation>使用本机</translation>
    </message>
    <message id="Quit">
        <source></source>
        <translation>退出</translation>
    </message>
    <message id="Lesson">
        <source></source>
        <translation>课程</translation>
    </message>
    <message id="Next lesson">
        <source></source>
        <translation>下一课</translation>
    </message>
    <message id="Open a lesson…">
        <source></source>
        <translation>打开课程文件…</translation>
    </message>
    <message id="View">
        <source></source>
        <translation>视图</translation>
    </message>
    <message id="Predict first">
        <source></source>
        <translation>先预测</translation>
    </message>
    <message id="Dark theme">
        <source></source>
        <translation>深色主题</translation>
    </message>
    <message id="Toggle padding">
        <source></source>
        <translation>切换填充</translation>
    </message>
    <message id="Next tile">
        <source></source>
        <translation>下一种分块</translation>
    </message>
    <message id="Next kernel">
        <source></source>
        <translation>下一个核函数</translation>
    </message>
    <message id="Next step">
        <source></source>
        <translation>下一步</translation>
    </message>
    <message id="Previous step">
        <source></source>
        <translation>上一步</translation>
    </message>
    <message id="Reveal">
        <source></source>
        <translation>揭晓</translation>
    </message>
    <message id="Projector (F11)">
        <source></source>
        <translation>投影 (F11)</translation>
    </message>
    <message id="Export">
        <source></source>
        <translation>导出</translation>
    </message>
    <message id="Copy to the clipboard">
        <source></source>
        <translation>复制到剪贴板</translation>
    </message>
    <message id="Roofline">
        <source></source>
        <translation>Roofline</translation>
    </message>
    <message id="Bars">
        <source></source>
        <translation>条形图</translation>
    </message>
    <message id="Bank picture">
        <source></source>
        <translation>bank 示意图</translation>
    </message>
    <message id="Resource times">
        <source></source>
        <translation>各资源用时</translation>
    </message>
    <message id="Roofline by memory level">
        <source></source>
        <translation>各存储层级的 Roofline</translation>
    </message>
    <message id="Results table">
        <source></source>
        <translation>结果表</translation>
    </message>
    <message id="Counters table">
        <source></source>
        <translation>计数器表</translation>
    </message>
    <message id="Device table">
        <source></source>
        <translation>设备表</translation>
    </message>
    <message id="Copied to the clipboard.">
        <source></source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message id="Report pack…">
        <source></source>
        <translation>报告包…</translation>
    </message>
    <message id="Name a new folder for the report pack">
        <source></source>
        <translation>为报告包指定一个新文件夹</translation>
    </message>
    <message id="Open a .cu file…">
        <source></source>
        <translation>打开 .cu 文件…</translation>
    </message>
    <message id="The engine stopped answering, and was ended.">
        <source></source>
        <translation>引擎不再响应，已被终止。</translation>
    </message>
    <message id="%1 could not be started: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法启动 %1：%2</numerusform>
        </translation>
    </message>
    <message id="The engine crashed.">
        <source></source>
        <translation>引擎崩溃了。</translation>
    </message>
    <message id="The engine ended with code %1. %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>引擎以代码 %1 退出。%2</numerusform>
        </translation>
    </message>
    <message id="The engine sent something that is not a record: %c.">
        <source></source>
        <translation>引擎发来的内容不是记录：%c。</translation>
    </message>
    <message id="The engine does not match this window: %c.">
        <source></source>
        <translation>引擎与本窗口不匹配：%c。</translation>
    </message>
    <message id="its kernels are those of another version. Install the same version on both machines">
        <source></source>
        <translation>它的核函数来自另一个版本，请在两台机器上安装同一版本</translation>
    </message>
    <message id="--%1 is one of: %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>--%1 只能是：%2。</numerusform>
        </translation>
    </message>
    <message id="Name at least one results file.">
        <source></source>
        <translation>请至少指定一个结果文件。</translation>
    </message>
    <message id="%1 is an input, and would be overwritten." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 是输入文件，不能被覆盖。</numerusform>
        </translation>
    </message>
    <message id="Give both --what and -o.">
        <source></source>
        <translation>请同时给出 --what 和 -o。</translation>
    </message>
    <message id="Nothing to export. %c">
        <source></source>
        <translation>没有可导出的内容。%c</translation>
    </message>
    <message id="No result in these files matches.">
        <source></source>
        <translation>这些文件中没有符合条件的结果。</translation>
    </message>
    <message id="%c It is left as it is, and new results go to another file in %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c该文件保持原样，新结果将写入 %1 中的另一个文件。</numerusform>
        </translation>
    </message>
    <message id="The results are being saved again.">
        <source></source>
        <translation>结果已恢复保存。</translation>
    </message>
    <message id="%c New results are held in memory until it can be written; Save As can put them elsewhere.">
        <source></source>
        <translation>%c新结果暂存在内存中，等可以写入时再保存；也可以另存到别处。</translation>
    </message>
    <message id="A run on the CPU has no GPU counters.">
        <source></source>
        <translation>在 CPU 上的运行没有 GPU 计数器。</translation>
    </message>
    <message id="Only kernels that are compiled from the source shown can be traced.">
        <source></source>
        <translation>只有由所示源码编译的核函数才能跟踪。</translation>
    </message>
    <message id="This needs the result's own GPU, which is not connected.">
        <source></source>
        <translation>这需要产生该结果的 GPU，而它没有连接。</translation>
    </message>
    <message id="This result has a source of its own, which runs only when you say so on the Source page.">
        <source></source>
        <translation>该结果带有自己的源码，只有你在“源码”页确认后才会运行。</translation>
    </message>
    <message id="The selected result came from another version of this source.">
        <source></source>
        <translation>所选结果来自这份源码的另一个版本。</translation>
    </message>
    <message id="The engine sent no answer.">
        <source></source>
        <translation>引擎没有给出答复。</translation>
    </message>
    <message id="live">
        <source></source>
        <translation>在线</translation>
    </message>
    <message id="live on %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>在线，位于 %1</numerusform>
        </translation>
    </message>
    <message id="recorded">
        <source></source>
        <translation>录制</translation>
    </message>
    <message id="saved">
        <source></source>
        <translation>已保存</translation>
    </message>
    <message id="Compare all cards">
        <source></source>
        <translation>比较所有显卡</translation>
    </message>
    <message id="“%1” is not a host. Write a name from your ssh config, user@host or user@host:port; other options belong in that config." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”不是主机名。请写 ssh 配置中的名字、user@host 或 user@host:port；其他选项请写进 ssh 配置。</numerusform>
        </translation>
    </message>
    <message id="The launch command is empty.">
        <source></source>
        <translation>启动命令为空。</translation>
    </message>
    <message id="Waiting in the queue on %1: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在 %1 上排队：%2</numerusform>
        </translation>
    </message>
    <message id="Connecting to %1, which says: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在连接 %1，对方提示：%2</numerusform>
        </translation>
    </message>
    <message id="The link to %1 dropped. Finished results are kept, and the next run connects again. %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>与 %1 的连接中断了。已完成的结果都还在，下次运行会重新连接。%2</numerusform>
        </translation>
    </message>
    <message id="The host key of %1 has changed, so ssh refuses it. Ask the server's administrator before you trust the new one." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的主机密钥变了，ssh 拒绝连接。信任新密钥之前，请先询问服务器管理员。</numerusform>
        </translation>
    </message>
    <message id="The host key of %1 is not known. Log in once with ssh in a terminal, check the key and accept it." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的主机密钥未知。请先在终端里用 ssh 登录一次，核对并接受密钥。</numerusform>
        </translation>
    </message>
    <message id="ssh could not log in to %1: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>ssh 无法登录 %1：%2</numerusform>
        </translation>
    </message>
    <message id="The engine was not found on %1. Install it there, or give its full path in the launch command. %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>在 %1 上找不到引擎。请在那里安装，或在启动命令中写出完整路径。%2</numerusform>
        </translation>
    </message>
    <message id="The launch command on %1 ended with code %2 before an engine answered. %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 上的启动命令在引擎应答之前以代码 %2 退出。%3</numerusform>
        </translation>
    </message>
    <message id="This build has no engine, which needs the CUDA Toolkit.">
        <source></source>
        <translation>此版本不含引擎，引擎需要 CUDA 工具包。</translation>
    </message>
    <message id="Connecting to %1…" numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在连接 %1…</numerusform>
        </translation>
    </message>
    <message id="Connected to %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>已连接到 %1。</numerusform>
        </translation>
    </message>
    <message id="The run did not finish. Press Run to try again.">
        <source></source>
        <translation>这次运行没有完成。按“运行”重试。</translation>
    </message>
    <message id="Your own kernel needs a live GPU to run. The Source page shows what the compiler says.">
        <source></source>
        <translation>你自己的核函数需要在线的 GPU 才能运行。“源码”页会显示编译器的输出。</translation>
    </message>
    <message id="This setting was not measured on this card, which is not connected.">
        <source></source>
        <translation>这张卡上没有测过这个设置，而它现在没有连接。</translation>
    </message>
    <message id="Stopped. Press Run to try again.">
        <source></source>
        <translation>已停止。按“运行”重试。</translation>
    </message>
    <message id="This step is built ahead of time.">
        <source></source>
        <translation>这一步是预先编译好的。</translation>
    </message>
    <message id="There is no GPU %1: the last is %2. “roofline-engine device” lists them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有 GPU %1，最后一个是 %2。“roofline-engine device”可以列出它们。</numerusform>
        </translation>
    </message>
    <message id="%1 holds results that are not a recording. Choose another file." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 中的结果不是录制数据。请换一个文件。</numerusform>
        </translation>
    </message>
    <message id="%1 runs failed, so the recording stays in %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有 %1 次运行失败，录制数据留在 %2 中。</numerusform>
        </translation>
    </message>
    <message id="This takes one step and one value for each option.">
        <source></source>
        <translation>此命令只接受一个步骤，每个选项只接受一个值。</translation>
    </message>
    <message id="That is past the limit of 100,000 runs.">
        <source></source>
        <translation>超过了 100,000 次运行的上限。</translation>
    </message>
    <message id="--source takes the place of one step, such as matmul/tiled.">
        <source></source>
        <translation>--source 只能代替一个步骤，例如 matmul/tiled。</translation>
    </message>
    <message id="No step can run these settings.">
        <source></source>
        <translation>没有哪一步能用这些设置运行。</translation>
    </message>
    <message id="Going by a smaller trial, one launch would take about %1 s. This GPU drives a display, whose watchdog resets it after 2 s. Choose a smaller size or a faster kernel." numerus="yes">
        <source></source>
        <translation>
            <numerusform>按小规模试跑估计，一次启动约需 %1 秒。这块 GPU 连着显示器，看门狗会在 2 秒后重置它。请选更小的规模或更快的核函数。</numerusform>
        </translation>
    </message>
    <message id="Going by a smaller trial, one run would take about %1 s, and the limit is %2 s. Choose a smaller size or a faster kernel." numerus="yes">
        <source></source>
        <translation>
            <numerusform>按小规模试跑估计，运行一次约需 %1 秒，而上限是 %2 秒。请选更小的规模或更快的核函数。</numerusform>
        </translation>
    </message>
    <message id="The kernel prints more than 16 KiB, so its time would be that of printf. Print from one thread.">
        <source></source>
        <translation>核函数输出了 16 KiB 以上的内容，测到的会是 printf 的时间。请只让一个线程输出。</translation>
    </message>
    <message id="The compiler failed: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>编译器出错：%1。</numerusform>
        </translation>
    </message>
    <message id="This CUDA Toolkit cannot compile for compute capability %1.%2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个 CUDA 工具包不能为计算能力 %1.%2 编译。</numerusform>
        </translation>
    </message>
    <message id="The kernel does not compile: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>核函数无法编译：%1</numerusform>
        </translation>
    </message>
    <message id="The driver lets only administrators read GPU counters (ERR_NVGPUCTRPERM). Ask yours to load the nvidia module with NVreg_RestrictProfilingToAdminUsers=0.">
        <source></source>
        <translation>驱动只允许管理员读取 GPU 计数器（ERR_NVGPUCTRPERM）。请管理员用 NVreg_RestrictProfilingToAdminUsers=0 加载 nvidia 模块。</translation>
    </message>
    <message id="The counters could not be read (%1). Another profiler may be using this GPU, or a virtual machine may hide them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法读取计数器（%1）。可能有别的分析器在用这块 GPU，或者虚拟机隐藏了计数器。</numerusform>
        </translation>
    </message>
    <message id="CUPTI has no counters for this GPU.">
        <source></source>
        <translation>CUPTI 没有这块 GPU 的计数器。</translation>
    </message>
    <message id="CUPTI saw no kernel run.">
        <source></source>
        <translation>CUPTI 没有观察到核函数运行。</translation>
    </message>
    <message id="No NVIDIA driver for CUDA %1 or newer is installed." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有安装支持 CUDA %1 或更高版本的 NVIDIA 驱动。</numerusform>
        </translation>
    </message>
    <message id="No NVIDIA GPU is visible. If there is one, check CUDA_VISIBLE_DEVICES.">
        <source></source>
        <translation>看不到 NVIDIA GPU。如果确实有，请检查 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message id="CUDA could not start: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>CUDA 无法启动：%1。</numerusform>
        </translation>
    </message>
    <message id="This size needs %1 of the host's memory, and %2 is free." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个规模需要 %1 主机内存，而空闲的只有 %2。</numerusform>
        </translation>
    </message>
    <message id="This size needs %1 of GPU memory with its check, and %2 is free." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个规模连同校验需要 %1 显存，而空闲的只有 %2。</numerusform>
        </translation>
    </message>
    <message id="Wrong in %1 of %2 elements. The first is %3: expected %4, got %5." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%2 个元素中有 %1 个错误。第一个是 %3：应为 %4，实为 %5。</numerusform>
        </translation>
    </message>
    <message id="The kernel wrote before the start of %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>核函数写到了 %1 的开头之前。</numerusform>
        </translation>
    </message>
    <message id="The kernel changed its input %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>核函数改动了输入 %1。</numerusform>
        </translation>
    </message>
    <message id="CUDA's Sanitizer API cannot trace on this system (%1)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>CUDA 的 Sanitizer API 在这个系统上无法跟踪（%1）。</numerusform>
        </translation>
    </message>
    <message id="This engine was built without CUDA's Sanitizer API, which tracing needs. It comes with the full CUDA Toolkit, as cuda-sanitizer-api on conda-forge, and as nvidia-cuda-sanitizer-api for pip. Install one and build again.">
        <source></source>
        <translation>构建此引擎时没有 CUDA 的 Sanitizer API，而跟踪需要它。完整的 CUDA 工具包自带它，conda-forge 上叫 cuda-sanitizer-api，pip 上叫 nvidia-cuda-sanitizer-api。装好后请重新构建。</translation>
    </message>
    <message id="The engine was sent a record that is not a request.">
        <source></source>
        <translation>引擎收到的记录不是请求。</translation>
    </message>
    <message id="The engine cannot read a request: %c.">
        <source></source>
        <translation>引擎无法读取请求：%c。</translation>
    </message>
    <message id="The GPU did not start within %1 s." numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU 在 %1 秒内没有启动。</numerusform>
        </translation>
    </message>
    <message id="The compiler was stopped after %1 s." numerus="yes">
        <source></source>
        <translation>
            <numerusform>编译器运行 %1 秒后被终止。</numerusform>
        </translation>
    </message>
    <message id="The kernel was stopped after %1 s. Look for a loop that does not end." numerus="yes">
        <source></source>
        <translation>
            <numerusform>核函数运行 %1 秒后被终止。请检查有没有不会结束的循环。</numerusform>
        </translation>
    </message>
    <message id="The search for GPUs did not finish (%1)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>查找 GPU 没有完成（%1）。</numerusform>
        </translation>
    </message>
    <message id="The GPU process sent a damaged record: %c.">
        <source></source>
        <translation>GPU 进程发来了损坏的记录：%c。</translation>
    </message>
    <message id="The GPU process ended unexpectedly (%1)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU 进程意外退出（%1）。</numerusform>
        </translation>
    </message>
    <message id="The run failed: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>运行失败：%1。</numerusform>
        </translation>
    </message>
    <message id="This engine has no GPU “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个引擎没有 GPU“%1”。</numerusform>
        </translation>
    </message>
    <message id="an object in { } is expected">
        <source></source>
        <translation>这里应是 { } 括起的对象</translation>
    </message>
    <message id="a step has at most %1 runs" numerus="yes">
        <source></source>
        <translation>
            <numerusform>每一步最多 %1 次运行</numerusform>
        </translation>
    </message>
    <message id="run “%1”: %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>运行“%1”：%c</numerusform>
        </translation>
    </message>
    <message id="%1: %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1：%c</numerusform>
        </translation>
    </message>
    <message id="The lesson %1 has a mistake: %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>课程 %1 有错误：%c</numerusform>
        </translation>
    </message>
    <message id="“steps” must be a list of at least one step">
        <source></source>
        <translation>“steps”必须是至少包含一步的列表</translation>
    </message>
    <message id="step %1: %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 步：%c</numerusform>
        </translation>
    </message>
    <message id="%1 has no parameter “%2”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 没有参数“%2”。</numerusform>
        </translation>
    </message>
    <message id="%1 has no %2 “%3”. Choose %4." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的 %2 不能是“%3”。请选 %4。</numerusform>
        </translation>
    </message>
    <message id="The size of %1 is %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的规模应写成 %2。</numerusform>
        </translation>
    </message>
    <message id="An extent of %1 is past the limit of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>维度 %1 超过了 %2 的上限。</numerusform>
        </translation>
    </message>
    <message id="There is no experiment “%1”. Choose %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有“%1”这个实验。请选 %2。</numerusform>
        </translation>
    </message>
    <message id="There is no kernel “%1”. The steps of %2 are %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有“%1”这个核函数。%2 的步骤有 %3。</numerusform>
        </translation>
    </message>
    <message id="This size needs %1 blocks in a row, and a grid holds 2^31 - 1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个规模一行需要 %1 个块，而网格最多容纳 2^31 - 1 个。</numerusform>
        </translation>
    </message>
    <message id="a shape has at most three numbers">
        <source></source>
        <translation>形状最多三个数</translation>
    </message>
    <message id="%1 comes to %2, and must be from 1 to %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 算出来是 %2，而它必须在 1 到 %3 之间</numerusform>
        </translation>
    </message>
    <message id="shared memory is one number of bytes, from 0 to 2^20">
        <source></source>
        <translation>共享内存应是一个字节数，范围为 0 到 2^20</translation>
    </message>
    <message id="%1 is not a CUDA kernel that can be replaced. Choose another step." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 不是可替换的 CUDA 核函数。请选别的步骤。</numerusform>
        </translation>
    </message>
    <message id="The source is past the limit of 256 KiB.">
        <source></source>
        <translation>源码超过了 256 KiB 的上限。</translation>
    </message>
    <message id="Line %1 sets the launch's %2, but %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行设置了启动的 %2，但%c。</numerusform>
        </translation>
    </message>
    <message id="Tile">
        <source></source>
        <translation>分块</translation>
    </message>
    <message id="CPU, one core">
        <source></source>
        <translation>CPU 单核</translation>
    </message>
    <message id="CPU, OpenMP">
        <source></source>
        <translation>CPU OpenMP</translation>
    </message>
    <message id="cuBLAS multiplies bf16 from compute capability 8.0; this card has %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>cuBLAS 从计算能力 8.0 起才支持 bf16 矩阵乘，本卡是 %1。</numerusform>
        </translation>
    </message>
    <message id="Padding">
        <source></source>
        <translation>填充</translation>
    </message>
    <message id="Matmul">
        <source></source>
        <translation>矩阵乘</translation>
    </message>
    <message id="Uncoalesced">
        <source></source>
        <translation>非合并访问</translation>
    </message>
    <message id="Naive">
        <source></source>
        <translation>朴素</translation>
    </message>
    <message id="Tiled">
        <source></source>
        <translation>分块版</translation>
    </message>
    <message id="Tiled, B transposed">
        <source></source>
        <translation>分块版（B 转置）</translation>
    </message>
    <message id="Register-blocked">
        <source></source>
        <translation>寄存器分块</translation>
    </message>
    <message id="Each thread keeps 4×4 sums in registers.">
        <source></source>
        <translation>每个线程在寄存器里算 4×4 个结果。</translation>
    </message>
    <message id="float4 loads">
        <source></source>
        <translation>float4 加载</translation>
    </message>
    <message id="Double-buffered">
        <source></source>
        <translation>双缓冲</translation>
    </message>
    <message id="The next tiles load while the current ones are multiplied.">
        <source></source>
        <translation>计算当前分块的同时加载下一组。</translation>
    </message>
    <message id="Warp-tiled">
        <source></source>
        <translation>warp 分块</translation>
    </message>
    <message id="cuBLAS">
        <source></source>
        <translation>cuBLAS</translation>
    </message>
    <message id="This step needs compute capability %1.%2 or newer; this card has %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步需要计算能力 %1.%2 或更高，本卡是 %3。</numerusform>
        </translation>
    </message>
    <message id="This step is for %1 only." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步只适用于 %1。</numerusform>
        </translation>
    </message>
    <message id="This step is for fp16 and bf16 only.">
        <source></source>
        <translation>这一步只适用于 fp16 和 bf16。</translation>
    </message>
    <message id="This card has no tensor cores for %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>本卡没有 %1 的张量核心。</numerusform>
        </translation>
    </message>
    <message id="This step moves rows 16 bytes at a time, so %1 must be multiples of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步每次搬运一行中的 16 字节，所以 %1 必须是 %2 的倍数。</numerusform>
        </translation>
    </message>
    <message id="Block tile">
        <source></source>
        <translation>块的形状</translation>
    </message>
    <message id="Only compute capability 9.0 has wgmma; this card has %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>只有计算能力 9.0 有 wgmma，本卡是 %1。</numerusform>
        </translation>
    </message>
    <message id="Async pipeline">
        <source></source>
        <translation>异步流水线</translation>
    </message>
    <message id="FP64 tensor cores">
        <source></source>
        <translation>FP64 张量核心</translation>
    </message>
    <message id="WMMA">
        <source></source>
        <translation>WMMA</translation>
    </message>
    <message id="Tensor cores multiply 16×16 fragments.">
        <source></source>
        <translation>张量核心做 16×16 片段的乘法。</translation>
    </message>
    <message id="mma.sync">
        <source></source>
        <translation>mma.sync</translation>
    </message>
    <message id="ldmatrix feeds the tensor cores, and bank conflicts decide the speed.">
        <source></source>
        <translation>ldmatrix 给张量核心供数，bank 冲突决定速度。</translation>
    </message>
    <message id="wgmma with TMA">
        <source></source>
        <translation>wgmma 加 TMA</translation>
    </message>
    <message id="Persistent, specialised">
        <source></source>
        <translation>常驻块与分工</translation>
    </message>
    <message id="Pixel formula">
        <source></source>
        <translation>像素公式</translation>
    </message>
    <message id="1-D grid">
        <source></source>
        <translation>一维网格</translation>
    </message>
    <message id="2-D grid">
        <source></source>
        <translation>二维网格</translation>
    </message>
    <message id="Few blocks">
        <source></source>
        <translation>少量线程块</translation>
    </message>
    <message id="Blocks">
        <source></source>
        <translation>块数</translation>
    </message>
    <message id="No division (other formula)">
        <source></source>
        <translation>无除法（另一公式）</translation>
    </message>
    <message id="This step cannot sum %1 elements accurately in %2: its rounding error could reach %3, enough to hide a lost block of %4. Use fp64, fewer elements or another step." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步无法用 %2 准确地累加 %1 个元素：舍入误差可达 %3，足以掩盖丢掉一个 %4 元素的块。请改用 fp64、更少的元素或别的步骤。</numerusform>
        </translation>
    </message>
    <message id="Block size">
        <source></source>
        <translation>块大小</translation>
    </message>
    <message id="Timed as">
        <source></source>
        <translation>计时方式</translation>
    </message>
    <message id="Sum">
        <source></source>
        <translation>求和</translation>
    </message>
    <message id="One atomic per element">
        <source></source>
        <translation>逐元素原子加</translation>
    </message>
    <message id="Interleaved tree">
        <source></source>
        <translation>交错树</translation>
    </message>
    <message id="Sequential tree">
        <source></source>
        <translation>顺序树</translation>
    </message>
    <message id="Grid-stride">
        <source></source>
        <translation>网格跨步</translation>
    </message>
    <message id="Warp shuffles">
        <source></source>
        <translation>warp 洗牌</translation>
    </message>
    <message id="Sums stay in registers, and shuffles replace the tree.">
        <source></source>
        <translation>部分和留在寄存器里，用洗牌指令代替归约树。</translation>
    </message>
    <message id="16-byte loads">
        <source></source>
        <translation>16 字节加载</translation>
    </message>
    <message id="CUB">
        <source></source>
        <translation>CUB</translation>
    </message>
    <message id="cuBLAS has no transpose for %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>cuBLAS 没有 %1 的转置。</numerusform>
        </translation>
    </message>
    <message id="Transpose">
        <source></source>
        <translation>转置</translation>
    </message>
    <message id="Swizzled, 16-byte">
        <source></source>
        <translation>重排加 16 字节</translation>
    </message>
    <message id="Plain copy (the ceiling)">
        <source></source>
        <translation>单纯拷贝（上限）</translation>
    </message>
    <message id="Vector add">
        <source></source>
        <translation>向量加法</translation>
    </message>
    <message id="One element per thread">
        <source></source>
        <translation>每线程一个元素</translation>
    </message>
    <message id="Nothing to export. %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有可导出的内容。%1</numerusform>
        </translation>
    </message>
    <message id="This result has no trace.">
        <source></source>
        <translation>该结果没有访存跟踪。</translation>
    </message>
    <message id="A picture holds %1 rows. Export this table as CSV or Markdown." numerus="yes">
        <source></source>
        <translation>
            <numerusform>图片最多容纳 %1 行。请把此表导出为 CSV 或 Markdown。</numerusform>
        </translation>
    </message>
    <message id="The table is empty.">
        <source></source>
        <translation>表是空的。</translation>
    </message>
    <message id="The picture is too large to encode.">
        <source></source>
        <translation>图片太大，无法编码。</translation>
    </message>
    <message id="The name “%1” must end in one of: .%2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>文件名“%1”必须以下列之一结尾：.%2</numerusform>
        </translation>
    </message>
    <message id="GPU kernel report">
        <source></source>
        <translation>GPU 核函数实验报告</translation>
    </message>
    <message id="Times and rates">
        <source></source>
        <translation>用时与速率</translation>
    </message>
    <message id="Explain what tile size and padding changed, and why.">
        <source></source>
        <translation>说明分块大小和填充带来了什么变化，以及原因。</translation>
    </message>
    <message id="The device">
        <source></source>
        <translation>设备</translation>
    </message>
    <message id="Discuss each kernel's distance from its roof, and what your optimisation changed.">
        <source></source>
        <translation>讨论各核函数离屋顶的距离，以及你的优化改变了什么。</translation>
    </message>
    <message id="Method">
        <source></source>
        <translation>方法</translation>
    </message>
    <message id="Every kernel was checked against an fp64 reference on random inputs before it was timed. A time is the median of up to 15 launches between CUDA events, after a warm-up, with L2 evicted before each; the spread is half the interquartile range. Rates are decimal, and GB/s counts each byte of input and output once. Peaks are derived from the device query.">
        <source></source>
        <translation>每个核函数在计时前，都用随机输入与 fp64 参考结果做过校验。用时是预热后最多 15 次启动的中位数，用 CUDA 事件计时，每次之前清空 L2；离散度是四分位距的一半。速率采用十进制，GB/s 把输入和输出的每个字节只算一次。峰值由设备查询推算。</translation>
    </message>
    <message id="The records are in `results.jsonl`. The kernels are in `code/`, where `make run` builds and runs them with nvcc alone.">
        <source></source>
        <translation>原始记录在 `results.jsonl` 中。核函数在 `code/` 中，在那里执行 `make run`，只用 nvcc 即可编译并运行。</translation>
    </message>
    <message id="Memory-bound or compute-bound?">
        <source></source>
        <translation>访存受限还是计算受限？</translation>
    </message>
    <message id="Banks">
        <source></source>
        <translation>存储体</translation>
    </message>
    <message id="No hardware counters were read for this problem.">
        <source></source>
        <translation>这个问题没有读取硬件计数器。</translation>
    </message>
    <message id="Argue from these figures what limits each kernel.">
        <source></source>
        <translation>根据这些数据论证各核函数的瓶颈。</translation>
    </message>
    <message id="Your analysis: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>你的分析：%1</numerusform>
        </translation>
    </message>
    <message id="Cannot make the folder %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法创建文件夹 %1。</numerusform>
        </translation>
    </message>
    <message id="No results yet.">
        <source></source>
        <translation>还没有结果。</translation>
    </message>
    <message id="%1 already holds files. Choose a new or empty folder." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 中已有文件。请选一个新的或空的文件夹。</numerusform>
        </translation>
    </message>
    <message id="%1-way conflict. Wavefronts: %2, ideal %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 路冲突。波前数：%2，理想值 %3</numerusform>
        </translation>
    </message>
    <message id="No conflict. Wavefronts: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有冲突。波前数：%1</numerusform>
        </translation>
    </message>
    <message id="%1 bytes per lane, %2 lanes served together · instructions in the code: %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>每线程 %1 字节，%2 个线程一起处理 · 代码中的指令数：%3</numerusform>
        </translation>
    </message>
    <message id="Rows %1 to %2, of %3 bytes" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 到 %2 行，每行 %3 字节</numerusform>
        </translation>
    </message>
    <message id="The tile, in rows of %1 bytes" numerus="yes">
        <source></source>
        <translation>
            <numerusform>分块，每行 %1 字节</numerusform>
        </translation>
    </message>
    <message id="Lanes 0 to 31">
        <source></source>
        <translation>线程 0 到 31</translation>
    </message>
    <message id="Banks 0 to 31; a row for each wavefront">
        <source></source>
        <translation>bank 0 到 31；每行一个波前</translation>
    </message>
    <message id="Sectors touched: %1, needed: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>触及的扇区：%1，需要的：%2</numerusform>
        </translation>
    </message>
    <message id="%1 bytes per lane. Each strip is a 128-byte line of four sectors; the bytes that lanes want are dark." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每线程 %1 字节。每一条是含四个扇区的 128 字节缓存行，线程需要的字节为深色。</numerusform>
        </translation>
    </message>
    <message id="Shared load">
        <source></source>
        <translation>共享加载</translation>
    </message>
    <message id="Shared store">
        <source></source>
        <translation>共享写入</translation>
    </message>
    <message id="Shared atomic">
        <source></source>
        <translation>共享原子操作</translation>
    </message>
    <message id="Global load">
        <source></source>
        <translation>全局加载</translation>
    </message>
    <message id="Global store">
        <source></source>
        <translation>全局写入</translation>
    </message>
    <message id="Global atomic">
        <source></source>
        <translation>全局原子操作</translation>
    </message>
    <message id="%1, line %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，第 %2 行</numerusform>
        </translation>
    </message>
    <message id="wavefronts %1, ideal %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>波前 %1，理想 %2</numerusform>
        </translation>
    </message>
    <message id="sectors %1, needed %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>扇区 %1，需要 %2</numerusform>
        </translation>
    </message>
    <message id="Time in %1, shorter is better">
        <source></source>
        <translation>用时（%1），越短越好</translation>
    </message>
    <message id=", ">
        <source></source>
        <translation>，</translation>
    </message>
    <message id="No verified result for this problem yet.">
        <source></source>
        <translation>这个问题还没有通过校验的结果。</translation>
    </message>
    <message id="%1, longer is better" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，越长越好</numerusform>
        </translation>
    </message>
    <message id="End to end: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>端到端：%1</numerusform>
        </translation>
    </message>
    <message id="This view needs a GPU result and the times of its copies.">
        <source></source>
        <translation>此视图需要一个 GPU 结果及其拷贝用时。</translation>
    </message>
    <message id="GPU: copy in %1 + kernel %2 + copy out %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU：拷入 %1 + 核函数 %2 + 拷出 %3</numerusform>
        </translation>
    </message>
    <message id="Pinned host memory; the total is the sum of the parts.">
        <source></source>
        <translation>锁页主机内存；总时间为各部分之和。</translation>
    </message>
    <message id="Pageable host memory; the total is the sum of the parts.">
        <source></source>
        <translation>可分页主机内存；总时间为各部分之和。</translation>
    </message>
    <message id="First launch %1, warm %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>首次启动 %1，预热后 %2。</numerusform>
        </translation>
    </message>
    <message id="Time that each resource alone would need">
        <source></source>
        <translation>各资源单独所需的时间</translation>
    </message>
    <message id="Launch">
        <source></source>
        <translation>启动</translation>
    </message>
    <message id="Derived time in %1">
        <source></source>
        <translation>推算的用时（%1）</translation>
    </message>
    <message id="%1, measured" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（实测）</numerusform>
        </translation>
    </message>
    <message id="measured %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>实测 %1</numerusform>
        </translation>
    </message>
    <message id="ridge %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>脊点 %1</numerusform>
        </translation>
    </message>
    <message id="MB read and written">
        <source></source>
        <translation>读写的数据量（MB）</translation>
    </message>
    <message id="Bandwidth roof">
        <source></source>
        <translation>带宽屋顶</translation>
    </message>
    <message id="This work has no FLOPs, so it is shown in GB/s.">
        <source></source>
        <translation>这项工作没有浮点运算，因此以 GB/s 显示。</translation>
    </message>
    <message id="Looking for a GPU…">
        <source></source>
        <translation>正在查找 GPU…</translation>
    </message>
    <message id="FLOP per byte, counting each input and output once">
        <source></source>
        <translation>FLOP/字节，输入和输出各算一次</translation>
    </message>
    <message id="FLOP per byte that threads request from global memory">
        <source></source>
        <translation>FLOP/字节，按线程向全局内存请求的字节</translation>
    </message>
    <message id="The device query gives no peak for this card, and none has been measured.">
        <source></source>
        <translation>设备查询给不出这张卡的峰值，也还没有实测值。</translation>
    </message>
    <message id="On the CPU, so not drawn: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在 CPU 上运行，未画出：%1 个。</numerusform>
        </translation>
    </message>
    <message id="With no FLOPs: %1; select one to see it in GB/s." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有浮点运算：%1 个；选中后以 GB/s 显示。</numerusform>
        </translation>
    </message>
    <message id="Requested bytes not known, so not drawn: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>请求的字节数未知，未画出：%1 个。</numerusform>
        </translation>
    </message>
    <message id="This work has no FLOPs: the bars show each level.">
        <source></source>
        <translation>这项工作没有浮点运算：各层级见条形图。</translation>
    </message>
    <message id="FLOP per byte counted at each level">
        <source></source>
        <translation>FLOP/字节，按各层级的计数</translation>
    </message>
    <message id="Slopes, from the right: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>斜线从右到左：%1。</numerusform>
        </translation>
    </message>
    <message id="CPU: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>CPU：%1</numerusform>
        </translation>
    </message>
    <message id="Older results not drawn: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>较早的结果未画出：%1 个。</numerusform>
        </translation>
    </message>
    <message id="Choose a control under Sweep to compare all its values.">
        <source></source>
        <translation>在“扫描”中选一个控件，比较它的所有取值。</translation>
    </message>
    <message id="Refused or failed, so not drawn: %1. The table says why." numerus="yes">
        <source></source>
        <translation>
            <numerusform>被拒绝或失败，未画出：%1 个。原因见结果表。</numerusform>
        </translation>
    </message>
    <message id="Results">
        <source></source>
        <translation>结果</translation>
    </message>
    <message id="Why">
        <source></source>
        <translation>原因</translation>
    </message>
    <message id="Source">
        <source></source>
        <translation>源码</translation>
    </message>
    <message id="Device">
        <source></source>
        <translation>设备</translation>
    </message>
    <message id="%1, edit %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，修改版 %2</numerusform>
        </translation>
    </message>
    <message id="source %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>源码 %1</numerusform>
        </translation>
    </message>
    <message id="Data type">
        <source></source>
        <translation>数据类型</translation>
    </message>
    <message id="Size">
        <source></source>
        <translation>规模</translation>
    </message>
    <message id="Kernel">
        <source></source>
        <translation>核函数</translation>
    </message>
    <message id="Tile and padding">
        <source></source>
        <translation>分块与填充</translation>
    </message>
    <message id="off">
        <source></source>
        <translation>关</translation>
    </message>
    <message id="on">
        <source></source>
        <translation>开</translation>
    </message>
    <message id="A only">
        <source></source>
        <translation>仅 A</translation>
    </message>
    <message id="B only">
        <source></source>
        <translation>仅 B</translation>
    </message>
    <message id="swizzle">
        <source></source>
        <translation>重排</translation>
    </message>
    <message id="launches">
        <source></source>
        <translation>多次启动</translation>
    </message>
    <message id="inner loop">
        <source></source>
        <translation>内层循环</translation>
    </message>
    <message id="Verified">
        <source></source>
        <translation>已校验</translation>
    </message>
    <message id="Refused">
        <source></source>
        <translation>已拒绝</translation>
    </message>
    <message id="Compile error">
        <source></source>
        <translation>编译错误</translation>
    </message>
    <message id="Wrong result">
        <source></source>
        <translation>结果错误</translation>
    </message>
    <message id="Fault">
        <source></source>
        <translation>故障</translation>
    </message>
    <message id="Timed out">
        <source></source>
        <translation>超时</translation>
    </message>
    <message id="Stopped">
        <source></source>
        <translation>已停止</translation>
    </message>
    <message id="same settings">
        <source></source>
        <translation>设置相同</translation>
    </message>
    <message id="%1 of the measured %2 roof" numerus="yes">
        <source></source>
        <translation>
            <numerusform>实测 %2 屋顶的 %1</numerusform>
        </translation>
    </message>
    <message id="%1 of the %2 roof" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%2 屋顶的 %1</numerusform>
        </translation>
    </message>
    <message id="GPU busy">
        <source></source>
        <translation>GPU 被占用</translation>
    </message>
    <message id="throttled">
        <source></source>
        <translation>已降频</translation>
    </message>
    <message id="near launch floor">
        <source></source>
        <translation>接近启动下限</translation>
    </message>
    <message id="fits in L2">
        <source></source>
        <translation>放得进 L2</translation>
    </message>
    <message id="Intensity %1 FLOP/byte" numerus="yes">
        <source></source>
        <translation>
            <numerusform>计算强度 %1 FLOP/字节</numerusform>
        </translation>
    </message>
    <message id="%1 (within noise)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（在噪声范围内）</numerusform>
        </translation>
    </message>
    <message id="(not measured)">
        <source></source>
        <translation>（未测量）</translation>
    </message>
    <message id="Show in the source">
        <source></source>
        <translation>在源码中查看</translation>
    </message>
    <message id="This trace lists no accesses.">
        <source></source>
        <translation>这份跟踪没有列出任何访问。</translation>
    </message>
    <message id="This kernel moves its data with %1, which has no address for each lane and cannot be traced. The counters still show its traffic." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个核函数用 %1 搬运数据，它没有逐线程的地址，无法跟踪。计数器仍能显示其流量。</numerusform>
        </translation>
    </message>
    <message id="Repeat %1 of the first %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>前 %2 次中的第 %1 次</numerusform>
        </translation>
    </message>
    <message id="Copy the table">
        <source></source>
        <translation>复制此表</translation>
    </message>
    <message id="The card, its peaks and its measured roofs">
        <source></source>
        <translation>显卡、峰值与实测屋顶</translation>
    </message>
    <message id="Profiling…">
        <source></source>
        <translation>正在分析…</translation>
    </message>
    <message id="Rename">
        <source></source>
        <translation>重命名</translation>
    </message>
    <message id="Hide or show">
        <source></source>
        <translation>隐藏或显示</translation>
    </message>
    <message id="Pin as baseline">
        <source></source>
        <translation>设为基线</translation>
    </message>
    <message id="Remove">
        <source></source>
        <translation>移除</translation>
    </message>
    <message id="Remove all">
        <source></source>
        <translation>全部移除</translation>
    </message>
    <message id="Undo removal">
        <source></source>
        <translation>撤销移除</translation>
    </message>
    <message id="Run (Ctrl+Enter)">
        <source></source>
        <translation>运行 (Ctrl+Enter)</translation>
    </message>
    <message id="Start from">
        <source></source>
        <translation>重新开始</translation>
    </message>
    <message id="The original">
        <source></source>
        <translation>从原版</translation>
    </message>
    <message id="The starter file">
        <source></source>
        <translation>从起步文件</translation>
    </message>
    <message id="Edit a copy">
        <source></source>
        <translation>编辑副本</translation>
    </message>
    <message id="Edit and run this source">
        <source></source>
        <translation>编辑并运行这份源码</translation>
    </message>
    <message id="// SASS needs nvdisasm, which the engine's CUDA Toolkit does not have.">
        <source></source>
        <translation>// SASS 需要 nvdisasm，而引擎的 CUDA 工具包里没有。</translation>
    </message>
    <message id="printf: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>printf 输出：%1</numerusform>
        </translation>
    </message>
    <message id="This source came with the result. Read it first: it runs only if you say so.">
        <source></source>
        <translation>这份源码随结果一起到来。请先阅读：只有你确认后它才会运行。</translation>
    </message>
    <message id="Following %1, which runs again whenever it is saved." numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在跟随 %1，每次保存都会重新运行。</numerusform>
        </translation>
    </message>
    <message id="Copy the ncu command">
        <source></source>
        <translation>复制 ncu 命令</translation>
    </message>
    <message id="Hardware counters">
        <source></source>
        <translation>硬件计数器</translation>
    </message>
    <message id="What changed (%1): %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>变化（%1）：%2</numerusform>
        </translation>
    </message>
    <message id="Memory Throughput %">
        <source></source>
        <translation>Memory Throughput %</translation>
    </message>
    <message id="The busiest memory unit, which is often L1 and not DRAM.">
        <source></source>
        <translation>最忙的存储单元，往往是 L1 而不是 DRAM。</translation>
    </message>
    <message id="Compute (SM) Throughput %">
        <source></source>
        <translation>Compute (SM) Throughput %</translation>
    </message>
    <message id="The busiest SM pipe, which can be the one that issues loads.">
        <source></source>
        <translation>SM 中最忙的流水线，可能正是发出加载指令的那条。</translation>
    </message>
    <message id="DRAM Throughput %">
        <source></source>
        <translation>DRAM Throughput %</translation>
    </message>
    <message id="How much of DRAM's bandwidth is in use.">
        <source></source>
        <translation>DRAM 带宽用了多少。</translation>
    </message>
    <message id="Achieved Occupancy %">
        <source></source>
        <translation>Achieved Occupancy %</translation>
    </message>
    <message id="Resident warps, as a share of the most that an SM holds.">
        <source></source>
        <translation>驻留的 warp 占 SM 上限的比例。</translation>
    </message>
    <message id="Shared load bank conflicts">
        <source></source>
        <translation>共享加载 bank 冲突</translation>
    </message>
    <message id="Also counts arbitration, so it is above zero with no conflicts.">
        <source></source>
        <translation>仲裁也计算在内，所以没有冲突时也大于零。</translation>
    </message>
    <message id="Shared store bank conflicts">
        <source></source>
        <translation>共享写入 bank 冲突</translation>
    </message>
    <message id="The same for stores.">
        <source></source>
        <translation>同上，针对写入。</translation>
    </message>
    <message id="Shared load instructions">
        <source></source>
        <translation>共享加载指令数</translation>
    </message>
    <message id="One for each warp, whatever the width.">
        <source></source>
        <translation>每个 warp 算一条，与宽度无关。</translation>
    </message>
    <message id="Shared load wavefronts">
        <source></source>
        <translation>共享加载波前数</translation>
    </message>
    <message id="Turns that those loads take on the L1/shared pipe.">
        <source></source>
        <translation>这些加载占用 L1/共享内存流水线的轮次。</translation>
    </message>
    <message id="L1/shared wavefronts">
        <source></source>
        <translation>L1/共享内存波前数</translation>
    </message>
    <message id="All turns on that pipe, each of up to 128 bytes.">
        <source></source>
        <translation>该流水线的全部轮次，每轮最多 128 字节。</translation>
    </message>
    <message id="L2 bytes">
        <source></source>
        <translation>L2 字节数</translation>
    </message>
    <message id="Everything that L2 was asked for.">
        <source></source>
        <translation>向 L2 请求的全部数据。</translation>
    </message>
    <message id="DRAM bytes">
        <source></source>
        <translation>DRAM 字节数</translation>
    </message>
    <message id="Output that is still in L2 at the end is not counted.">
        <source></source>
        <translation>结束时仍留在 L2 的输出不计在内。</translation>
    </message>
    <message id="DRAM bytes read">
        <source></source>
        <translation>DRAM 读取字节数</translation>
    </message>
    <message id="Everything that missed L2.">
        <source></source>
        <translation>未命中 L2 的全部数据。</translation>
    </message>
    <message id="DRAM bytes written">
        <source></source>
        <translation>DRAM 写入字节数</translation>
    </message>
    <message id="Result">
        <source></source>
        <translation>结果</translation>
    </message>
    <message id="Problem">
        <source></source>
        <translation>问题</translation>
    </message>
    <message id="Time (ms)">
        <source></source>
        <translation>用时 (ms)</translation>
    </message>
    <message id="Spread (%)">
        <source></source>
        <translation>离散度 (%)</translation>
    </message>
    <message id="Of roof (%)">
        <source></source>
        <translation>占屋顶 (%)</translation>
    </message>
    <message id="Status">
        <source></source>
        <translation>状态</translation>
    </message>
    <message id="Roof">
        <source></source>
        <translation>屋顶</translation>
    </message>
    <message id="FLOP/byte">
        <source></source>
        <translation>FLOP/字节</translation>
    </message>
    <message id="Samples">
        <source></source>
        <translation>样本数</translation>
    </message>
    <message id="Registers">
        <source></source>
        <translation>寄存器</translation>
    </message>
    <message id="Shared (bytes)">
        <source></source>
        <translation>共享内存（字节）</translation>
    </message>
    <message id="Limited by">
        <source></source>
        <translation>受限于</translation>
    </message>
    <message id="Origin">
        <source></source>
        <translation>来源</translation>
    </message>
    <message id="baseline">
        <source></source>
        <translation>基线</translation>
    </message>
    <message id="hidden">
        <source></source>
        <translation>已隐藏</translation>
    </message>
    <message id="Property">
        <source></source>
        <translation>属性</translation>
    </message>
    <message id="Value">
        <source></source>
        <translation>值</translation>
    </message>
    <message id="Counter, %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>计数器，%1</numerusform>
        </translation>
    </message>
    <message id="What it means">
        <source></source>
        <translation>含义</translation>
    </message>
    <message id="Nsight metric">
        <source></source>
        <translation>Nsight 指标</translation>
    </message>
    <message id="Access">
        <source></source>
        <translation>访问</translation>
    </message>
    <message id="Bytes per lane">
        <source></source>
        <translation>每线程字节数</translation>
    </message>
    <message id="Instructions">
        <source></source>
        <translation>指令数</translation>
    </message>
    <message id="Each warp">
        <source></source>
        <translation>每个 warp</translation>
    </message>
    <message id="Wavefronts, derived for the grid">
        <source></source>
        <translation>波前数（推算到整个网格）</translation>
    </message>
    <message id="%1 threads per block, %2 registers per thread, %3 of shared memory per block. Blocks that fit on an SM: %4." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每块 %1 个线程，每线程 %2 个寄存器，每块 %3 共享内存。一个 SM 能放 %4 个块。</numerusform>
        </translation>
    </message>
    <message id="Threads allow %1, registers %2, shared memory %3 and the block cap %4." numerus="yes">
        <source></source>
        <translation>
            <numerusform>线程数允许 %1 个，寄存器 %2 个，共享内存 %3 个，块数上限 %4 个。</numerusform>
        </translation>
    </message>
    <message id="Each thread keeps %1 bytes in local memory." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个线程有 %1 字节放在局部内存中。</numerusform>
        </translation>
    </message>
    <message id="Time">
        <source></source>
        <translation>用时</translation>
    </message>
    <message id="Throughput">
        <source></source>
        <translation>吞吐量</translation>
    </message>
    <message id="End to end">
        <source></source>
        <translation>端到端</translation>
    </message>
    <message id="Sweep">
        <source></source>
        <translation>扫描</translation>
    </message>
    <message id="Pinned">
        <source></source>
        <translation>锁页</translation>
    </message>
    <message id="Minimum bytes">
        <source></source>
        <translation>最少字节</translation>
    </message>
    <message id="Requested bytes">
        <source></source>
        <translation>请求的字节</translation>
    </message>
    <message id="Overlay a card…">
        <source></source>
        <translation>叠加其他显卡…</translation>
    </message>
    <message id="Starting the GPU…">
        <source></source>
        <translation>正在启动 GPU…</translation>
    </message>
    <message id="Compiling…">
        <source></source>
        <translation>正在编译…</translation>
    </message>
    <message id="Preparing the data…">
        <source></source>
        <translation>正在准备数据…</translation>
    </message>
    <message id="Checking the result…">
        <source></source>
        <translation>正在校验结果…</translation>
    </message>
    <message id="Timing…">
        <source></source>
        <translation>正在计时…</translation>
    </message>
    <message id="Experiment">
        <source></source>
        <translation>实验</translation>
    </message>
    <message id="Run">
        <source></source>
        <translation>运行</translation>
    </message>
    <message id="The whole ladder">
        <source></source>
        <translation>整个阶梯</translation>
    </message>
    <message id="Stop">
        <source></source>
        <translation>停止</translation>
    </message>
    <message id="Measuring…">
        <source></source>
        <translation>正在测量…</translation>
    </message>
    <message id="both tiles">
        <source></source>
        <translation>两个分块</translation>
    </message>
    <message id="Within noise of the baseline (%1)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>与基线的差别在噪声范围内（%1）</numerusform>
        </translation>
    </message>
    <message id="Within noise of the previous run (%1)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>与上一次的差别在噪声范围内（%1）</numerusform>
        </translation>
    </message>
    <message id="%1 the speed of the baseline (%2)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>速度为基线的 %1（%2）</numerusform>
        </translation>
    </message>
    <message id="%1 the speed of the previous run (%2)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>速度为上一次的 %1（%2）</numerusform>
        </translation>
    </message>
    <message id="CPU threads: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>CPU 线程数：%1</numerusform>
        </translation>
    </message>
    <message id="Change a control to compare with this run.">
        <source></source>
        <translation>改动一个控件，即可与这次运行比较。</translation>
    </message>
    <message id="Faster or slower, and by how much? Press Space to see.">
        <source></source>
        <translation>更快还是更慢？差多少？按空格键揭晓。</translation>
    </message>
    <message id="No result">
        <source></source>
        <translation>没有结果</translation>
    </message>
    <message id="Choose a kernel, or press Run.">
        <source></source>
        <translation>请选择核函数，或按“运行”。</translation>
    </message>
    <message id="The output, with its wrong parts in red">
        <source></source>
        <translation>输出示意图，错误的部分为红色</translation>
    </message>
    <message id="median of %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 次的中位数</numerusform>
        </translation>
    </message>
    <message id="%c This is a recording of a real %1; for live runs, use a machine with an NVIDIA GPU, or File › Connect." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c现在显示的是一块真实 %1 的录制数据；要实时运行，请使用带 NVIDIA GPU 的机器，或选择“文件 › 连接”。</numerusform>
        </translation>
    </message>
    <message id="Every GPU run here: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这里的每次 GPU 运行：%1。</numerusform>
        </translation>
    </message>
    <message id="Another program is using the GPU, so its roofs were not measured.">
        <source></source>
        <translation>有别的程序在用 GPU，因此没有测量它的屋顶。</translation>
    </message>
    <message id="%1 (unavailable)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（不可用）</numerusform>
        </translation>
    </message>
    <message id="// This appears once the engine has compiled the kernel.">
        <source></source>
        <translation>// 引擎编译完核函数后，这里会显示内容。</translation>
    </message>
    <message id="%1, line not known" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，行号未知</numerusform>
        </translation>
    </message>
    <message id="%1 (GPU speed-up: kernel %2, end to end %3)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（GPU 加速比：仅核函数 %2，端到端 %3）</numerusform>
        </translation>
    </message>
    <message id="%1 of roof" numerus="yes">
        <source></source>
        <translation>
            <numerusform>屋顶的 %1</numerusform>
        </translation>
    </message>
    <message id="%c Your edits are held in memory until it can be written.">
        <source></source>
        <translation>%c你的修改暂存在内存中，等可以写入时再保存。</translation>
    </message>
    <message id="Your edits are being saved again.">
        <source></source>
        <translation>修改已恢复保存。</translation>
    </message>
    <message id="These files have no result of “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这些文件中没有“%1”的结果。</numerusform>
        </translation>
    </message>
    <message id="Results are added to %1 as they arrive. Choose another file." numerus="yes">
        <source></source>
        <translation>
            <numerusform>新结果会随时追加到 %1。请选择另一个文件。</numerusform>
        </translation>
    </message>
    <message id="Some results or edits are not saved, since %1 cannot be written. Make room there, or keep them elsewhere. Closing again loses them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法写入 %1，部分结果或修改尚未保存。请腾出空间，或把它们存到别处。再次关闭将丢失这些内容。</numerusform>
        </translation>
    </message>
    <message id="No check can show that an edited kernel repeats its work %1 times, so its time for one pass is not known. Time it as launches." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法验证修改后的核函数确实把工作重复了 %1 遍，因此不知道单遍的时间。请把计时方式改为“多次启动”。</numerusform>
        </translation>
    </message>
    <message id="it is damaged, or %c">
        <source></source>
        <translation>这一行已损坏，或者%c</translation>
    </message>
    <message id="“%1” holds a control character" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”含有控制字符</numerusform>
        </translation>
    </message>
    <message id="Only the values were checked.">
        <source></source>
        <translation>只校验了数值。</translation>
    </message>
    <message id="A record is past the limit of 4 MiB for a line, so it cannot be saved.">
        <source></source>
        <translation>有一条记录超过了每行 4 MiB 的上限，无法保存。</translation>
    </message>
    <message id="These results are past the limit of 256 MiB for one file. Remove some first.">
        <source></source>
        <translation>这些结果超过了单个文件 256 MiB 的上限。请先移除一部分。</translation>
    </message>
    <message id="%1 has reached the limit of 256 MiB. Choose another file." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 已达到 256 MiB 的上限。请另选一个文件。</numerusform>
        </translation>
    </message>
    <message id="Cannot read %1: %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法读取 %1：%c。</numerusform>
        </translation>
    </message>
    <message id="it is not UTF-8. Editors on Windows often save GBK (shown as ANSI) or UTF-16. Save it again as UTF-8">
        <source></source>
        <translation>它不是 UTF-8 编码。Windows 上的编辑器常保存为 GBK（显示为 ANSI）或 UTF-16。请另存为 UTF-8</translation>
    </message>
    <message id="This result came from %1, which does not hold this." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个结果来自 %1，该文件里没有这项数据。</numerusform>
        </translation>
    </message>
    <message id="Run it on a live GPU to get your own.">
        <source></source>
        <translation>在已连接的 GPU 上运行，即可得到你自己的数据。</translation>
    </message>
    <message id="The kernel adds in %1, and its errors are the size of %1's rounding. This check needs sums in %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个 kernel 用 %1 累加，误差的大小正是 %1 的舍入误差。本校验要求用 %2 累加。</numerusform>
        </translation>
    </message>
    <message id="The kernel rounds to %1, and its errors are the size of %1's rounding. This check needs the precision of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个 kernel 把数值舍入到 %1，误差的大小正是 %1 的舍入误差。本校验要求 %2 的精度。</numerusform>
        </translation>
    </message>
    <message id="The errors are the size of TF32's or fp16's rounding.">
        <source></source>
        <translation>误差的大小与 TF32 或 fp16 的舍入误差相当。</translation>
    </message>
    <message id="The kernel reads %1 before it writes it: it is right only when %1 starts as zero. Here %1 starts as NaN, as new memory can hold anything, and even 0 × NaN is NaN." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个 kernel 在写入 %1 之前先读了它：只有 %1 的初值为零时结果才正确。新分配的内存可能是任意值，所以这里 %1 的初值是 NaN，而 0 × NaN 仍是 NaN。</numerusform>
        </translation>
    </message>
    <message id="Wrong in %1 of %2 elements. The first is %3: expected %4, got NaN, which is what an element holds if it is never written, or is made from outside the inputs." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%2 个元素中有 %1 个错误。第一个是 %3：应为 %4，实际为 NaN。从未被写入的元素，或用到了输入范围之外数据的元素，都会是 NaN。</numerusform>
        </translation>
    </message>
    <message id="The kernel wrote past the end of %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个 kernel 写到了 %1 的末尾之外。</numerusform>
        </translation>
    </message>
    <message id="Check its edge guards.">
        <source></source>
        <translation>请检查它的边界判断。</translation>
    </message>
    <message id="On whole numbers, whose sum is exact, %1 should be %2 but is %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>输入为整数时总和是精确的：%1 应为 %2，实际为 %3。</numerusform>
        </translation>
    </message>
    <message id="The kernel takes (%1), but the launch passes (%2)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个 kernel 的参数是 (%1)，而启动时传入的是 (%2)。</numerusform>
        </translation>
    </message>
    <message id="Parameter %1 must be %2, not %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>参数 %1 必须是 %2，而不是 %3。</numerusform>
        </translation>
    </message>
    <message id="%1 is one value, which starts as zero: each block adds its sum to it with atomicAdd." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 只有一个值，初值为零：每个 block 用 atomicAdd 把自己的和加上去。</numerusform>
        </translation>
    </message>
    <message id="The hazard check was stopped after %1 s, with %2 of %3 blocks done. It found nothing there. A smaller size is checked in full." numerus="yes">
        <source></source>
        <translation>
            <numerusform>隐患检查在 %1 秒后停止，完成了 %3 个 block 中的 %2 个，其中没有发现问题。规模小一些就能完整检查。</numerusform>
        </translation>
    </message>
    <message id="The hazard check found no stray address, but it cannot follow barriers among a part of a block, so it did not look for races.">
        <source></source>
        <translation>隐患检查没有发现越界地址，但它无法跟踪只同步部分线程的 barrier，所以没有检查数据竞争。</translation>
    </message>
    <message id="The hazard check cannot follow TMA, wgmma, clusters or cuda::barrier.">
        <source></source>
        <translation>隐患检查无法跟踪 TMA、wgmma、cluster 或 cuda::barrier。</translation>
    </message>
    <message id="Line %1 reads before the start of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行越界读取，位置在 %2 的开头之前。</numerusform>
        </translation>
    </message>
    <message id="Line %1 writes before the start of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行越界写入，位置在 %2 的开头之前。</numerusform>
        </translation>
    </message>
    <message id="Line %1 reads past the end of %2: it reads %2[%3], and the last element is %2[%4]." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行越界读取 %2：读的是 %2[%3]，而最后一个元素是 %2[%4]。</numerusform>
        </translation>
    </message>
    <message id="Line %1 writes past the end of %2: it writes %2[%3], and the last element is %2[%4]." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行越界写入 %2：写的是 %2[%3]，而最后一个元素是 %2[%4]。</numerusform>
        </translation>
    </message>
    <message id="Line %1 reads an address that is far outside every buffer." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行读取的地址远在所有缓冲区之外。</numerusform>
        </translation>
    </message>
    <message id="Line %1 writes an address that is far outside every buffer." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行写入的地址远在所有缓冲区之外。</numerusform>
        </translation>
    </message>
    <message id="A race in shared memory: line %2 reads what the asynchronous copy on line %1 writes, before the wait for that copy and the barrier after it." numerus="yes">
        <source></source>
        <translation>
            <numerusform>共享内存数据竞争：第 %2 行读取了第 %1 行异步拷贝写入的位置，但此时还没有等待该拷贝完成并同步。</numerusform>
        </translation>
    </message>
    <message id="A race in shared memory: one thread writes on line %1 what another reads on line %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>共享内存数据竞争：一个线程在第 %1 行写入的位置，另一个线程在第 %2 行读取。</numerusform>
        </translation>
    </message>
    <message id="A race in shared memory: one thread writes on line %1 where another writes on line %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>共享内存数据竞争：一个线程在第 %1 行写入的位置，另一个线程在第 %2 行也写入。</numerusform>
        </translation>
    </message>
    <message id="Line %1 reads outside the block's shared memory." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行读到了本 block 的共享内存之外。</numerusform>
        </translation>
    </message>
    <message id="Line %1 writes outside the block's shared memory." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行写到了本 block 的共享内存之外。</numerusform>
        </translation>
    </message>
    <message id="Line %1 moves %2 bytes at once, at an address that is not a multiple of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行一次访问 %2 字节，但地址不是 %2 的倍数。</numerusform>
        </translation>
    </message>
    <message id="Line %1 reads uninitialised shared memory: no thread of its block has written that place." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行读取了未初始化的共享内存：本 block 没有线程写过这个位置。</numerusform>
        </translation>
    </message>
    <message id="“%1” is given twice" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”出现了两次</numerusform>
        </translation>
    </message>
    <message id="“runs”: %c">
        <source></source>
        <translation>“runs”：%c</translation>
    </message>
    <message id="line %1 is not valid JSON. Look for a missing or extra comma or quote" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行不是有效的 JSON。请检查是否缺少或多了逗号或引号</numerusform>
        </translation>
    </message>
    <message id="This file has several kernels (%1). Give the one to run the name %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个文件里有多个 kernel（%1）。请把要运行的那个命名为 %2。</numerusform>
        </translation>
    </message>
    <message id="%1 has %2 template parameters, and this step can fill in only %3. Give the others default values, or make them constants." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 有 %2 个模板参数，而这一步只能填入 %3。请给其余参数加上默认值，或改成常量。</numerusform>
        </translation>
    </message>
    <message id="Cannot read the source: %c.">
        <source></source>
        <translation>无法读取源码：%c。</translation>
    </message>
    <message id="It was launched with %1 threads per block and a grid of %2 blocks." numerus="yes">
        <source></source>
        <translation>
            <numerusform>启动配置：每个 block %1 个线程，grid 为 %2 个 block。</numerusform>
        </translation>
    </message>
    <message id="Each block had %1 bytes of dynamic shared memory." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个 block 有 %1 字节的动态共享内存。</numerusform>
        </translation>
    </message>
    <message id="recorded, from %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>录制，来自 %1</numerusform>
        </translation>
    </message>
    <message id="from %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>来自 %1</numerusform>
        </translation>
    </message>
    <message id="Still being checked">
        <source></source>
        <translation>仍在检查</translation>
    </message>
    <message id="Only values checked">
        <source></source>
        <translation>仅校验了数值</translation>
    </message>
    <message id="Hazard found">
        <source></source>
        <translation>发现隐患</translation>
    </message>
    <message id="The values are right. The check for races and stray accesses is still running.">
        <source></source>
        <translation>数值正确。数据竞争和越界访问的检查仍在进行。</translation>
    </message>
    <message id="%1 (checking)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（检查中）</numerusform>
        </translation>
    </message>
    <message id="Earlier errors: %1. Close this notice to see them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>还有 %1 条更早的错误。关闭本提示即可看到。</numerusform>
        </translation>
    </message>
    <message id="Damaged lines were skipped: %1. All others were read. The first: %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>跳过了 %1 个损坏的行，其余的都已读取。第一处：%c</numerusform>
        </translation>
    </message>
    <message id="%1 is from another card, which is shown now. The GPU list has the results that you were looking at, and “Compare all cards”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 来自另一块显卡，现在显示的是那块卡。在 GPU 列表里可以回到刚才的结果，或选择“比较所有显卡”。</numerusform>
        </translation>
    </message>
    <message id="%1 is a host function. Mark it __device__ for a kernel to call it." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 是主机端函数。要让 kernel 调用它，请加上 __device__。</numerusform>
        </translation>
    </message>
    <message id="Only this one file is compiled. If just the host code needs a header, delete its #include.">
        <source></source>
        <translation>这里只编译这一个文件。如果某个头文件只有主机端代码需要，请删掉它的 #include。</translation>
    </message>
    <message id="Only device code is compiled. Delete the host code that the errors name.">
        <source></source>
        <translation>这里只编译设备端代码。请删掉报错指出的主机端代码。</translation>
    </message>
    <message id="No __global__ function %1 was found." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有找到 __global__ 函数 %1。</numerusform>
        </translation>
    </message>
    <message id="In another test, with every value set to 1, %1 of the %2 elements are missing from the sum." numerus="yes">
        <source></source>
        <translation>
            <numerusform>另一项测试把所有值都设为 1，总和漏掉了 %2 个元素中的 %1 个。</numerusform>
        </translation>
    </message>
    <message id="In another test, with every value set to 1, the sum counts %1 elements too many." numerus="yes">
        <source></source>
        <translation>
            <numerusform>另一项测试把所有值都设为 1，总和多算了 %1 个元素。</numerusform>
        </translation>
    </message>
    <message id="Put a __syncthreads() between the two. In a loop, one is needed after the writes, and another after the reads, before the next turn writes again.">
        <source></source>
        <translation>请在两次访问之间加上 __syncthreads()。在循环里，写入之后需要一次；读取之后、下一轮再次写入之前，还需要一次。</translation>
    </message>
    <message id="The lanes of a warp need not run in step: put a __syncwarp() between the two.">
        <source></source>
        <translation>同一个 warp 的线程不保证同步执行：请在两次访问之间加上 __syncwarp()。</translation>
    </message>
    <message id="If each thread should have a place of its own, check the index and the block's shape.">
        <source></source>
        <translation>如果每个线程本该有自己的位置，请检查下标和 block 的形状。</translation>
    </message>
    <message id="A run that failed has no time, and so no verdict. The Source page shows its code.">
        <source></source>
        <translation>失败的运行没有耗时，所以也没有瓶颈结论。它的代码在“源码”页。</translation>
    </message>
    <message id="The time covers all of its launches. Measured one by one, each with some time for the measuring: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>用时包含它的所有启动。逐个测量的结果（每个都含少量测量开销）：%1。</numerusform>
        </translation>
    </message>
    <message id="Tile 64 needs 4,096 threads per block, and a block holds at most 1,024. Choose %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>分块 64 需要每个 block 有 4,096 个线程，而一个 block 最多只能有 1,024 个。请选择 %1。</numerusform>
        </translation>
    </message>
    <message id="There is no dtype “%1”. Choose %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有名为“%1”的数据类型。请选择 %2。</numerusform>
        </translation>
    </message>
    <message id="This kernel is from the program %1, and is not a step." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个 kernel 来自程序 %1，不是内置的步骤。</numerusform>
        </translation>
    </message>
    <message id="This size gives %1 more than 2^48 elements." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在这个规模下，%1 的元素超过了 2^48 个。</numerusform>
        </translation>
    </message>
    <message id="it launches no kernel">
        <source></source>
        <translation>它没有启动任何 kernel</translation>
    </message>
    <message id="this step has no value for the template parameter %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步没有可填入模板参数 %1 的值</numerusform>
        </translation>
    </message>
    <message id="its parameters must be (%1), in that order" numerus="yes">
        <source></source>
        <translation>
            <numerusform>它的参数必须依次是 (%1)</numerusform>
        </translation>
    </message>
    <message id="a memset can only set an output or a scratch buffer to zero, before the first kernel">
        <source></source>
        <translation>memset 只能在第一个 kernel 之前把输出或临时缓冲区清零</translation>
    </message>
    <message id="it sets %1 bytes of %2, which has %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>它设置了 %2 的 %1 字节，而这个缓冲区有 %3 字节</numerusform>
        </translation>
    </message>
    <message id="a run has at most %1 launches" numerus="yes">
        <source></source>
        <translation>
            <numerusform>一次运行最多包含 %1 次启动</numerusform>
        </translation>
    </message>
    <message id="a launch takes a grid, a block and the bytes of shared memory, on the default stream">
        <source></source>
        <translation>一次启动只接受 grid、block 和共享内存的字节数，并使用默认 stream</translation>
    </message>
    <message id="there is a second one">
        <source></source>
        <translation>同名函数出现了两次</translation>
    </message>
    <message id="Line %1, in the launch function: %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行（launch 函数内）：%c。</numerusform>
        </translation>
    </message>
    <message id="That function is read, not run. It may hold whole numbers, dim3 shapes, cudaMemsetAsync and launches. If it is only host code of your own, rename it.">
        <source></source>
        <translation>这个函数只会被解析，不会被执行。其中可以写整数、dim3、cudaMemsetAsync 和 kernel 启动。如果它只是你自己的主机端代码，请给它换个名字。</translation>
    </message>
    <message id="an expression is too long">
        <source></source>
        <translation>表达式太长</translation>
    </message>
    <message id="the size of “%1” is not known" numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法确定“%1”的大小</numerusform>
        </translation>
    </message>
    <message id="only whole numbers can be used. To round up, write (n + d - 1) / d">
        <source></source>
        <translation>只能使用整数。要向上取整，请写 (n + d - 1) / d</translation>
    </message>
    <message id="the value of “%1” is not known" numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法确定“%1”的值</numerusform>
        </translation>
    </message>
    <message id="%3 was launched with %1 threads per block and a grid of %2 blocks." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%3 的启动配置：每个 block %1 个线程，grid 为 %2 个 block。</numerusform>
        </translation>
    </message>
    <message id="This launch needs %1 of shared memory per block, and the card has %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这次启动的每个 block 需要 %1 共享内存，而这张卡只有 %2。</numerusform>
        </translation>
    </message>
    <message id="This size needs %1 rows of blocks, and a grid's y ends at 65,535." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个规模需要 %1 行 block，而 grid 的 y 方向最多为 65,535。</numerusform>
        </translation>
    </message>
    <message id="The launch's %1 is not possible: %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这次启动的 %1 不合法：%c。</numerusform>
        </translation>
    </message>
    <message id="This step launches several kernels, and this file has none named %1. Add it, or write a launch function." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步会启动多个 kernel，而这个文件里没有名为 %1 的 kernel。请补上它，或者自己写一个 launch 函数。</numerusform>
        </translation>
    </message>
    <message id="This version has no header %1. CHANGELOG.md says how to bring a copy of an older step up to date." numerus="yes">
        <source></source>
        <translation>
            <numerusform>当前版本没有头文件 %1。如何更新旧版步骤的副本，请见 CHANGELOG.md。</numerusform>
        </translation>
    </message>
    <message id="%1 is a recording of another card or toolkit. Record every experiment, or choose another place." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 是另一张卡或另一个版本工具包的录制。请录制所有实验，或另选一个位置。</numerusform>
        </translation>
    </message>
    <message id="A recording needs the card's roofs.">
        <source></source>
        <translation>录制需要先测得这张卡的屋顶线。</translation>
    </message>
    <message id="A block of %1 threads is too large: this kernel, with %2 registers per thread, can have %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 个线程的 block 太大：这个 kernel 每个线程使用 %2 个寄存器，一个 block 最多只能有 %3 个线程。</numerusform>
        </translation>
    </message>
    <message id="CUPTI saw %1 kernels run, and not %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>CUPTI 观察到 %1 个 kernel 运行，而不是 %2 个。</numerusform>
        </translation>
    </message>
    <message id="Its output was not checked.">
        <source></source>
        <translation>它的输出未经校验。</translation>
    </message>
    <message id="This was not recorded. The recording has traces and counters for the lessons' runs, and for most settings at each experiment's default size and data type.">
        <source></source>
        <translation>这一项没有录制。录制中带有 trace 和计数器的是：课程中的各次运行；以及每个实验在默认规模和默认数据类型下的大多数设置。</translation>
    </message>
    <message id="This setting was not recorded. The recording has the sizes in the list, with up to two of a kernel's own controls changed.">
        <source></source>
        <translation>这个设置没有录制。录制包含列表中的各个规模，每个 kernel 最多同时改动它自己的两个控件。</translation>
    </message>
    <message id="This card is from an earlier recording. The GPU list has the current one.">
        <source></source>
        <translation>这张卡来自较早的一份录制。当前的录制在 GPU 列表中。</translation>
    </message>
    <message id="Two launches">
        <source></source>
        <translation>两次启动</translation>
    </message>
    <message id="Source that came from another file and was never run here, or that this version cannot launch, is in `code/not-built/`, as text. `make` does not build it.">
        <source></source>
        <translation>来自其他文件且没有在本机运行过的源码，以及当前版本无法启动的源码，以文本形式放在 `code/not-built/` 中。`make` 不会编译它们。</translation>
    </message>
    <message id="Not checked">
        <source></source>
        <translation>未校验</translation>
    </message>
    <message id="This version does not have the source of this result.">
        <source></source>
        <translation>当前版本没有这个结果的源码。</translation>
    </message>
    <message id="an earlier recording">
        <source></source>
        <translation>较早的录制</translation>
    </message>
    <message id="a launch is written as %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 启动的写法是 %1</numerusform>
        </translation>
    </message>
    <message id="a “;” is missing">
        <source></source>
        <translation>缺少“;”</translation>
    </message>
    <message id="The launch of %1 needs its template arguments, as in %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>启动 %1 时需要给出模板实参，例如 %2。</numerusform>
        </translation>
    </message>
    <message id="Several elements per thread, with wider loads, would gain a little.">
        <source></source>
        <translation>让每个线程处理多个元素并使用更宽的加载，还能略有提升。</translation>
    </message>
    <message id="Pass the constants as kernel arguments, or put them in __constant__ memory.">
        <source></source>
        <translation>把这些常数作为 kernel 参数传入，或放进 __constant__ 内存。</translation>
    </message>
    <message id="Give neighbouring lanes neighbouring words, or swizzle the index with XOR.">
        <source></source>
        <translation>让相邻的 lane 访问相邻的字，或用 XOR 对下标做 swizzle。</translation>
    </message>
    <message id="Make each row of the tile %1 bytes longer. In the traced addresses, that removes the conflicts." numerus="yes">
        <source></source>
        <translation>
            <numerusform>把 tile 的每一行加长 %1 字节。按跟踪到的地址计算，这样可以消除 Bank Conflict。</numerusform>
        </translation>
    </message>
    <message id="Padding cannot help, because the lanes collide within one row.">
        <source></source>
        <translation>padding 没有用，因为发生冲突的 lane 在同一行里。</translation>
    </message>
    <message id="Registers are spilling. Loosen __launch_bounds__, or keep fewer values per thread.">
        <source></source>
        <translation>寄存器溢出了。请放宽 __launch_bounds__，或减少每个线程保存的值。</translation>
    </message>
    <message id="Overlap more: load the next tiles while these are multiplied, and give each warp more independent sums.">
        <source></source>
        <translation>多做重叠：在计算当前 tile 的同时加载下一个，并给每个 warp 更多互不依赖的累加。</translation>
    </message>
    <message id="Give each thread several independent chains of arithmetic.">
        <source></source>
        <translation>给每个线程多条互不依赖的运算链。</translation>
    </message>
    <message id="Use less shared memory per block, or give each block more threads.">
        <source></source>
        <translation>减少每个 block 的共享内存，或增加每个 block 的线程数。</translation>
    </message>
    <message id="Spend fewer instructions on each element. Move index arithmetic out of loops, and give each thread several elements.">
        <source></source>
        <translation>减少每个元素花费的指令。把下标计算移出循环，并让每个线程处理多个元素。</translation>
    </message>
    <message id="Keep the arithmetic in float: write 0.5f and not 0.5, call expf and not exp, and store constants as float.">
        <source></source>
        <translation>让运算保持 float：写 0.5f 而不是 0.5，调用 expf 而不是 exp，常数也用 float 存放。</translation>
    </message>
    <message id="Divide once and multiply by the reciprocal, or use __fdividef.">
        <source></source>
        <translation>只除一次，然后乘以倒数；或者使用 __fdividef。</translation>
    </message>
    <message id="Keep the lanes of a warp on the same path: share the work among all threads, or gather the rare cases and do them together.">
        <source></source>
        <translation>让一个 warp 的各个 lane 走同一条路径：把工作分给所有线程，或把少见的情况集中起来一起处理。</translation>
    </message>
    <message id="Sum more in registers and within each block before the atomic update.">
        <source></source>
        <translation>先在寄存器和 block 内部多累加一些，再做原子更新。</translation>
    </message>
    <message id="Do more work between barriers. Within a warp, use shuffles; between tiles, use two buffers.">
        <source></source>
        <translation>在两次 barrier 之间多做一些工作。warp 内部用 warp shuffle；tile 之间用双缓冲。</translation>
    </message>
    <message id="Launch fewer blocks that each do more: use 256 threads or more, and several elements per thread.">
        <source></source>
        <translation>减少 block 数，让每个 block 多做一些：使用 256 个或更多线程，每个线程处理多个元素。</translation>
    </message>
    <message id="Split the work into more blocks, so that every SM holds several.">
        <source></source>
        <translation>把工作拆成更多的 block，让每个 SM 都能分到几个。</translation>
    </message>
    <message id="Choose a tile size that makes the blocks fill whole waves, or make them so small that there are many waves.">
        <source></source>
        <translation>选择能让 block 恰好填满整数个 wave 的 tile 大小，或者把 block 改小，使 wave 足够多。</translation>
    </message>
    <message id="Give every block about the same work, for example with a grid-stride loop.">
        <source></source>
        <translation>让每个 block 的工作量大致相同，例如使用 grid-stride 循环。</translation>
    </message>
    <message id="Warp State in Nsight Compute shows what the warps wait for.">
        <source></source>
        <translation>Nsight Compute 的 Warp State 可以显示 warp 在等什么。</translation>
    </message>
    <message id="Executed instructions went from %1 to %2.">
        <source></source>
        <translation>执行的指令数从 %1 变为 %2。</translation>
    </message>
    <message id="Integer pipe">
        <source></source>
        <translation>整数流水线</translation>
    </message>
    <message id="Special functions">
        <source></source>
        <translation>特殊函数单元</translation>
    </message>
    <message id="FP64 pipe">
        <source></source>
        <translation>FP64 流水线</translation>
    </message>
    <message id="Starting blocks">
        <source></source>
        <translation>启动 block</translation>
    </message>
    <message id="That was measured on an altered copy of the kernel.">
        <source></source>
        <translation>这是在改动过的 kernel 副本上实测的。</translation>
    </message>
    <message id="A real fix needs at least %1, to move its data through DRAM." numerus="yes">
        <source></source>
        <translation>
            <numerusform>真正的修改至少需要 %1，因为数据总要经过 DRAM。</numerusform>
        </translation>
    </message>
    <message id="Issuing its %1 warp instructions alone needs %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅发射 %1 条 warp 指令就要 %2，占实测 %4 的 %3。</translation>
    </message>
    <message id="Its %1 integer, compare and move instructions alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅 %1 条整数、比较和移动指令就要 %2，占实测 %4 的 %3。</translation>
    </message>
    <message id="Its %1 conversions and special-function instructions alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅 %1 条类型转换和特殊函数指令就要 %2，占实测 %4 的 %3。</translation>
    </message>
    <message id="Its %1 FP64 instructions alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅 %1 条 FP64 指令就要 %2，占实测 %4 的 %3。</translation>
    </message>
    <message id="Every thread loads the same constants from memory.">
        <source></source>
        <translation>每个线程都从内存加载同样的常数。</translation>
    </message>
    <message id="The threads ask for %1, although the data is only %2, and little of that is found in L1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>数据只有 %2，线程却请求了 %1，而且其中很少能在 L1 中命中。</numerusform>
        </translation>
    </message>
    <message id="The %1 FLOPs that the problem needs would take only %2 of the time." numerus="yes">
        <source></source>
        <translation>
            <numerusform>问题本身需要的 %1 次 FLOP 只占这段时间的 %2。</numerusform>
        </translation>
    </message>
    <message id="Its warps wait at a barrier %1 times." numerus="yes">
        <source></source>
        <translation>
            <numerusform>各个 warp 一共在 barrier 处等待了 %1 次。</numerusform>
        </translation>
    </message>
    <message id="It makes %1 atomic updates, and updates of one address must take turns." numerus="yes">
        <source></source>
        <translation>
            <numerusform>它做了 %1 次原子更新，而对同一地址的更新只能轮流进行。</numerusform>
        </translation>
    </message>
    <message id="Its warps run %1 atomic instructions, and updates of one address must take turns." numerus="yes">
        <source></source>
        <translation>
            <numerusform>各个 warp 执行了 %1 条原子指令，而对同一地址的更新只能轮流进行。</numerusform>
        </translation>
    </message>
    <message id="Only %1 of a warp's 32 lanes are active in the average instruction." numerus="yes">
        <source></source>
        <translation>
            <numerusform>平均每条指令中，一个 warp 的 32 个 lane 只有 %1 个在工作。</numerusform>
        </translation>
    </message>
    <message id="Its threads move %1 to and from local memory, which holds what does not fit in registers." numerus="yes">
        <source></source>
        <translation>
            <numerusform>线程读写了 %1 的 local memory，寄存器放不下的数据都在那里。</numerusform>
        </translation>
    </message>
    <message id="Its data is not fp64, yet its warps run %1 instructions on doubles." numerus="yes">
        <source></source>
        <translation>
            <numerusform>数据不是 fp64，各个 warp 却执行了 %1 条 double 指令。</numerusform>
        </translation>
    </message>
    <message id="No unit needs more than %1 of the measured %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有哪个单元需要的时间超过实测 %2 的 %1。</numerusform>
        </translation>
    </message>
    <message id="With half as many blocks on each SM it takes %1, so the warps spend their time waiting." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个 SM 上的 block 减半后耗时为 %1，可见 warp 的时间花在等待上。</numerusform>
        </translation>
    </message>
    <message id="Just starting its %1 blocks of %2 threads takes %3, which is %4 of the measured %5." numerus="yes">
        <source></source>
        <translation>
            <numerusform>仅启动 %1 个 block（每个 %2 个线程）就要 %3，占实测 %5 的 %4。</numerusform>
        </translation>
    </message>
    <message id="The average SM is busy for %1 of the time." numerus="yes">
        <source></source>
        <translation>
            <numerusform>SM 平均只有 %1 的时间在工作。</numerusform>
        </translation>
    </message>
    <message id="Block %1 runs for %2, and the median block for %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 号 block 运行了 %2，而 block 耗时的中位数是 %3。</numerusform>
        </translation>
    </message>
    <message id="The grid has %1 blocks, and the %2 SMs have room for %3 at a time." numerus="yes">
        <source></source>
        <translation>
            <numerusform>grid 有 %1 个 block，而 %2 个 SM 一次能容纳 %3 个。</numerusform>
        </translation>
    </message>
    <message id="No known unit explains the time, and this card's roofs have not been measured.">
        <source></source>
        <translation>已知的单元都解释不了这段时间，而这张卡的峰值还没有实测。</translation>
    </message>
    <message id="No known unit explains the time, and the kernel's instructions have not been counted.">
        <source></source>
        <translation>已知的单元都解释不了这段时间，而这个 kernel 的指令还没有计数。</translation>
    </message>
    <message id="By the evidence, %c would need longer than the kernel took. So that evidence is wrong.">
        <source></source>
        <translation>按现有证据，%c需要的时间比 kernel 的实际耗时还长，所以这项证据是错的。</translation>
    </message>
    <message id="A what-if that might explain the rest could not be timed.">
        <source></source>
        <translation>有一个可能解释其余时间的假设实验没能计时。</translation>
    </message>
    <message id="global-memory sectors">
        <source></source>
        <translation>全局内存 sector 数</translation>
    </message>
    <message id="bytes requested from global memory">
        <source></source>
        <translation>向全局内存请求的字节数</translation>
    </message>
    <message id="local-memory bytes">
        <source></source>
        <translation>local memory 字节数</translation>
    </message>
    <message id="atomic updates">
        <source></source>
        <translation>原子更新次数</translation>
    </message>
    <message id="arrivals at barriers">
        <source></source>
        <translation>到达 barrier 的次数</translation>
    </message>
    <message id="FP64 instructions">
        <source></source>
        <translation>FP64 指令数</translation>
    </message>
    <message id="instructions spent on division">
        <source></source>
        <translation>用于除法的指令数</translation>
    </message>
    <message id="idle lanes">
        <source></source>
        <translation>空闲的 lane 数</translation>
    </message>
    <message id="executed instructions">
        <source></source>
        <translation>执行的指令数</translation>
    </message>
    <message id="every line">
        <source></source>
        <translation>所有行</translation>
    </message>
    <message id="line %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行</numerusform>
        </translation>
    </message>
    <message id="lines %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行</numerusform>
        </translation>
    </message>
    <message id="Limited by local memory">
        <source></source>
        <translation>受 local memory 限制</translation>
    </message>
    <message id="Limited by division">
        <source></source>
        <translation>受除法限制</translation>
    </message>
    <message id="Limited by math functions">
        <source></source>
        <translation>受数学函数限制</translation>
    </message>
    <message id="Limited by divergence">
        <source></source>
        <translation>受 warp 分支发散限制</translation>
    </message>
    <message id="Limited by barriers">
        <source></source>
        <translation>受 barrier 限制</translation>
    </message>
    <message id="Limited by latency">
        <source></source>
        <translation>并行度不足，无法隐藏延迟</translation>
    </message>
    <message id="Limited by small blocks">
        <source></source>
        <translation>block 太小</translation>
    </message>
    <message id="Too few blocks">
        <source></source>
        <translation>block 太少</translation>
    </message>
    <message id="Limited by occupancy">
        <source></source>
        <translation>受 Occupancy 限制</translation>
    </message>
    <message id="Limited by the last wave">
        <source></source>
        <translation>受最后一个 wave 限制</translation>
    </message>
    <message id="Limited by uneven blocks">
        <source></source>
        <translation>block 负载不均</translation>
    </message>
    <message id="%c, on line %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c，在第 %1 行</numerusform>
        </translation>
    </message>
    <message id="Without the bank conflicts on %c">
        <source></source>
        <translation>去掉%c的 Bank Conflict 后</translation>
    </message>
    <message id="Without the scattered accesses on %c">
        <source></source>
        <translation>去掉%c的非合并访问后</translation>
    </message>
    <message id="Without local memory">
        <source></source>
        <translation>不用 local memory 时</translation>
    </message>
    <message id="Without the doubles on %c">
        <source></source>
        <translation>去掉%c的 double 后</translation>
    </message>
    <message id="Without the floating-point division on %c">
        <source></source>
        <translation>去掉%c的浮点除法后</translation>
    </message>
    <message id="Without %1 on %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>去掉%c的 %1 后</numerusform>
        </translation>
    </message>
    <message id="Without the atomics on %c">
        <source></source>
        <translation>去掉%c的原子操作后</translation>
    </message>
    <message id="Without the barriers on %c">
        <source></source>
        <translation>去掉%c的 barrier 后</translation>
    </message>
    <message id="With room for more blocks on each SM">
        <source></source>
        <translation>每个 SM 能容纳更多 block 时</translation>
    </message>
    <message id="Without loading the constants on %c">
        <source></source>
        <translation>不再加载%c的常数时</translation>
    </message>
    <message id="With every load served by L1">
        <source></source>
        <translation>所有加载都命中 L1 时</translation>
    </message>
    <message id="With every load served by a cache">
        <source></source>
        <translation>所有加载都命中缓存时</translation>
    </message>
    <message id="%c, the kernel could not be run, so this is not known.">
        <source></source>
        <translation>%c，kernel 无法运行，所以结果未知。</translation>
    </message>
    <message id="%c, the kernel takes other branches, so its time would say nothing.">
        <source></source>
        <translation>%c，kernel 走了别的分支，所以它的耗时不能说明问题。</translation>
    </message>
    <message id="%c it takes %1 instead of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c，耗时为 %1，而不是 %2。</numerusform>
        </translation>
    </message>
    <message id="Counting can slow a kernel down eight times, and one launch may take %1 s. Choose a smaller size." numerus="yes">
        <source></source>
        <translation>
            <numerusform>计数可能让 kernel 慢 8 倍，而一次启动最多只能运行 %1 秒。请选择更小的规模。</numerusform>
        </translation>
    </message>
    <message id="This kernel was not counted. %c">
        <source></source>
        <translation>没有对这个 kernel 计数。%c</translation>
    </message>
    <message id="Counting instructions needs nvdisasm, which the engine's CUDA Toolkit does not have.">
        <source></source>
        <translation>指令计数需要 nvdisasm，而引擎的 CUDA Toolkit 里没有它。</translation>
    </message>
    <message id="Local load">
        <source></source>
        <translation>local 加载</translation>
    </message>
    <message id="Local store">
        <source></source>
        <translation>local 存储</translation>
    </message>
    <message id="This chart needs a trace or the counters.">
        <source></source>
        <translation>这张图需要地址跟踪或硬件计数器。</translation>
    </message>
    <message id="FLOP per byte derived for each level">
        <source></source>
        <translation>各级存储的每字节 FLOP 数（推算）</translation>
    </message>
    <message id="Blocks on the SMs over time">
        <source></source>
        <translation>各 SM 上的 block 随时间的变化</translation>
    </message>
    <message id="A tick is the end of a block.">
        <source></source>
        <translation>每条短线是一个 block 的结束。</translation>
    </message>
    <message id="Verdict">
        <source></source>
        <translation>结论</translation>
    </message>
    <message id="Executed instructions">
        <source></source>
        <translation>执行的指令数</translation>
    </message>
    <message id="One for each warp, whatever its active lanes.">
        <source></source>
        <translation>每个 warp 算一条，与活跃的 lane 数无关。</translation>
    </message>
    <message id="Active lanes">
        <source></source>
        <translation>活跃 lane</translation>
    </message>
    <message id="FP32 FLOPs">
        <source></source>
        <translation>FP32 FLOP</translation>
    </message>
    <message id="FP64 FLOPs">
        <source></source>
        <translation>FP64 FLOP</translation>
    </message>
    <message id="16-bit FLOPs">
        <source></source>
        <translation>16 位 FLOP</translation>
    </message>
    <message id="Tensor FLOPs">
        <source></source>
        <translation>Tensor FLOP</translation>
    </message>
    <message id="Bytes requested">
        <source></source>
        <translation>请求的字节</translation>
    </message>
    <message id="Local bytes">
        <source></source>
        <translation>local 字节</translation>
    </message>
    <message id="Atomics">
        <source></source>
        <translation>原子操作</translation>
    </message>
    <message id="Barriers">
        <source></source>
        <translation>barrier</translation>
    </message>
    <message id="FMA pipe">
        <source></source>
        <translation>FMA 流水线</translation>
    </message>
    <message id="Tensor pipe">
        <source></source>
        <translation>Tensor 流水线</translation>
    </message>
    <message id="Memory pipe">
        <source></source>
        <translation>访存流水线</translation>
    </message>
    <message id="Line">
        <source></source>
        <translation>行</translation>
    </message>
    <message id="All lines">
        <source></source>
        <translation>所有行</translation>
    </message>
    <message id="Executed instructions that changed (%1): %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>执行次数有变化的指令（%1）：%2。</numerusform>
        </translation>
    </message>
    <message id="; ">
        <source></source>
        <translation>；</translation>
    </message>
    <message id="From the addresses that the compiled kernel issued; the tile's shape is inferred from them. Derived for the whole grid from a sample of its blocks (%1): %2 shared-load wavefronts." numerus="yes">
        <source></source>
        <translation>
            <numerusform>来自编译后的 kernel 实际发出的地址；tile 的形状由这些地址推断。由抽样的 block（%1 个）推算到整个 grid：共享内存加载共 %2 个 wavefront。</numerusform>
        </translation>
    </message>
    <message id="The blocks were long, so only their start was traced.">
        <source></source>
        <translation>block 运行得太久，所以只跟踪了开头的一部分。</translation>
    </message>
    <message id="The margin shows each line's share of the %1. Click it for the line's SASS." numerus="yes">
        <source></source>
        <translation>
            <numerusform>左侧页边显示每一行占%1的比例。点击它可查看该行的 SASS。</numerusform>
        </translation>
    </message>
    <message id="Show the line">
        <source></source>
        <translation>显示该行</translation>
    </message>
    <message id="Counted over the whole grid. Instructions, pipes and barriers count once per warp.">
        <source></source>
        <translation>在整个 grid 上计数。指令、流水线和 barrier 都按每个 warp 算一次。</translation>
    </message>
    <message id="Keep the table in shared or global memory instead.">
        <source></source>
        <translation>请改把这张表放在共享内存或全局内存里。</translation>
    </message>
    <message id="Make fewer updates. If a loop retries atomicCAS, use atomicAdd or atomicMax in its place.">
        <source></source>
        <translation>减少更新次数。如果有循环在反复尝试 atomicCAS，请改用 atomicAdd 或 atomicMax。</translation>
    </message>
    <message id="The lanes of a warp read different entries of a __constant__ table, which serves one address at a time.">
        <source></source>
        <translation>一个 warp 的各个 lane 读取 __constant__ 表的不同项，而它一次只能服务一个地址。</translation>
    </message>
    <message id="A block of %1 threads leaves the rest of its warp's 32 lanes empty." numerus="yes">
        <source></source>
        <translation>
            <numerusform>只有 %1 个线程的 block 会让 warp 的 32 个 lane 中其余的都空着。</numerusform>
        </translation>
    </message>
    <message id="Only fewer bytes can help much: use a narrower data type if there is one, or fuse this kernel with the next.">
        <source></source>
        <translation>只有减少字节数才有明显效果：如果有更窄的数据类型就换用它，或者把这个 kernel 与下一个融合。</translation>
    </message>
    <message id="The tensor cores are the fastest unit. They are idle while a block loads its first tiles and stores its last, so a larger size comes closer to their peak.">
        <source></source>
        <translation>Tensor Core 已经是最快的单元。block 加载最初的 tile 和存储最后的结果时它是空闲的，所以规模越大越接近峰值。</translation>
    </message>
    <message id="Only less arithmetic or a faster unit can help much: try the tensor cores.">
        <source></source>
        <translation>只有减少运算或换用更快的单元才有明显效果：可以试试 Tensor Core。</translation>
    </message>
    <message id="Pad each row of the array “%2” by %1 bytes. In the traced addresses, that removes the conflicts." numerus="yes">
        <source></source>
        <translation>
            <numerusform>给数组“%2”的每一行加 %1 字节的 padding。按跟踪到的地址计算，这样可以消除 Bank Conflict。</numerusform>
        </translation>
    </message>
    <message id="An array stays in registers only if every index is known when it is compiled. Unroll the loops over it; if the index comes from the data, do without the array.">
        <source></source>
        <translation>只有所有下标在编译时都已知，数组才能留在寄存器里。请展开访问它的循环；如果下标取决于数据，就不要用这个数组。</translation>
    </message>
    <message id="Many of these instructions only call a function and return. Remove __noinline__.">
        <source></source>
        <translation>这些指令中有很多只是在调用函数和返回。请去掉 __noinline__。</translation>
    </message>
    <message id="Give neighbouring threads neighbouring addresses, or transpose the data in shared memory.">
        <source></source>
        <translation>让相邻的线程访问相邻的地址，或在共享内存里做转置。</translation>
    </message>
    <message id="Divide by constants that the compiler knows, use shifts and masks for powers of two, or update the indices by addition.">
        <source></source>
        <translation>除以编译器已知的常数，对 2 的幂使用移位和掩码，或者用加法更新下标。</translation>
    </message>
    <message id="The counts and traces do not show why.">
        <source></source>
        <translation>计数和地址跟踪没有显示原因。</translation>
    </message>
    <message id="The rest of its %1 is still in L2 when it ends." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 中的其余部分在 kernel 结束时还留在 L2 里。</numerusform>
        </translation>
    </message>
    <message id="Most of them move no data: a warp also takes a turn for an access that all its lanes skip, and for a shuffle.">
        <source></source>
        <translation>其中大多数并不搬运数据：即使所有 lane 都跳过某次访问，warp 也要占用一轮；warp shuffle 也一样。</translation>
    </message>
    <message id="Math functions take many instructions, or a slow unit of their own.">
        <source></source>
        <translation>数学函数要么需要很多条指令，要么使用一个较慢的专用单元。</translation>
    </message>
    <message id="The longest launch is that of %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>最长的一次启动是 %1。</numerusform>
        </translation>
    </message>
    <message id="special-function instructions">
        <source></source>
        <translation>特殊函数指令数</translation>
    </message>
    <message id="Limited by doubles in float code">
        <source></source>
        <translation>受 float 代码中的 double 限制</translation>
    </message>
    <message id="%c it is slower: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c，反而更慢：%1。</numerusform>
        </translation>
    </message>
    <message id="%c it is no faster.">
        <source></source>
        <translation>%c，并没有变快。</translation>
    </message>
    <message id="At the %1 MHz that the SMs really ran at." numerus="yes">
        <source></source>
        <translation>
            <numerusform>按 SM 实际运行的 %1 MHz 计算。</numerusform>
        </translation>
    </message>
    <message id="%1 has no bar, because its estimate came out over 100%." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 没有条形，因为它的估计值超过了 100%。</numerusform>
        </translation>
    </message>
    <message id="%1 of the %2 SMs, in the order that they finish. Grey is idle, and full colour is an SM full of threads. Noting these times slows short blocks down." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%2 个 SM 中的 %1 个，按结束的先后排列。灰色表示空闲，颜色最浓表示 SM 的线程已满。记录这些时间会让很短的 block 变慢。</numerusform>
        </translation>
    </message>
    <message id="What-ifs: the times of altered copies of the kernel, each with one cost taken out">
        <source></source>
        <translation>假设实验：改动过的 kernel 副本的耗时，每个副本去掉一项开销</translation>
    </message>
    <message id="So its warps spend most of their time waiting.">
        <source></source>
        <translation>所以它的 warp 大部分时间都在等待。</translation>
    </message>
    <message id="Its blocks may wait for one another, and they would not all fit on the GPU.">
        <source></source>
        <translation>它的 block 可能互相等待，而 GPU 无法同时容纳所有 block。</translation>
    </message>
    <message id="Do the work in fewer launches.">
        <source></source>
        <translation>请用更少的启动次数完成这些工作。</translation>
    </message>
    <message id="At most 4 of a warp's 32 lanes take part in the average memory access.">
        <source></source>
        <translation>平均每次访存中，一个 warp 的 32 个 lane 最多只有 4 个参与。</translation>
    </message>
    <message id="It uses managed memory, so its time in the program includes any pages that had to move to the GPU. A replay finds them there.">
        <source></source>
        <translation>它使用统一内存（managed memory），所以程序内的用时包含页面迁移到 GPU 的时间。重放时数据已在 GPU 上。</translation>
    </message>
    <message id="In the program it shared the GPU with kernels of other streams.">
        <source></source>
        <translation>在程序里，它与其他 stream 的 kernel 同时占用 GPU。</translation>
    </message>
    <message id="That was a first launch, which may find the GPU's clocks, caches and address tables cold.">
        <source></source>
        <translation>这是首次启动，GPU 的时钟、缓存和页表可能还没有预热。</translation>
    </message>
    <message id="The evidence does not show why it is slower in the program.">
        <source></source>
        <translation>现有证据无法说明它在程序里为什么更慢。</translation>
    </message>
    <message id="A first launch may find the GPU's clocks, caches and address tables cold.">
        <source></source>
        <translation>首次启动时，GPU 的时钟、缓存和页表可能还没有预热。</translation>
    </message>
    <message id="In the program, earlier work can leave its data in L2, which makes it faster there.">
        <source></source>
        <translation>在程序里，之前的操作可能把数据留在 L2 中，所以它在程序里更快。</translation>
    </message>
    <message id="The replay is timed with events, between which even an empty kernel takes %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>重放用 event 计时，即使是空 kernel 也会测到 %1。</numerusform>
        </translation>
    </message>
    <message id="H2D">
        <source></source>
        <translation>H2D</translation>
    </message>
    <message id="kernel">
        <source></source>
        <translation>kernel</translation>
    </message>
    <message id="D2H">
        <source></source>
        <translation>D2H</translation>
    </message>
    <message id="memset and D2D">
        <source></source>
        <translation>memset 和 D2D</translation>
    </message>
    <message id="H2D %1 + kernel %2 + D2H %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>H2D %1 + kernel %2 + D2H %3</numerusform>
        </translation>
    </message>
    <message id="H2D %1 + kernel %2 + D2H %3 + memset and D2D %4" numerus="yes">
        <source></source>
        <translation>
            <numerusform>H2D %1 + kernel %2 + D2H %3 + memset 和 D2D %4</numerusform>
        </translation>
    </message>
    <message id="The process took %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>整个进程用时 %1。</numerusform>
        </translation>
    </message>
    <message id="In the program its one launch took %1, which is %2 of the kernel time." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在程序里它启动了一次，用时 %1，占 kernel 总时间的 %2。</numerusform>
        </translation>
    </message>
    <message id="In the program these %1 launches took %2 together, which is %3 of the kernel time." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在程序里这 %1 次启动共用时 %2，占 kernel 总时间的 %3。</numerusform>
        </translation>
    </message>
    <message id="In the program its %1 launches were %2 of the kernel time: the first took %3, and the median was %4." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在程序里它启动了 %1 次，占 kernel 总时间的 %2：首次 %3，中位数 %4。</numerusform>
        </translation>
    </message>
    <message id="Replayed alone, warm and with L2 evicted, it takes %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>单独重放（已预热，并清空 L2）用时 %1。</numerusform>
        </translation>
    </message>
    <message id="A quote is not closed in: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>引号没有闭合：%1</numerusform>
        </translation>
    </message>
    <message id="The launch's %1 cannot be “%2”: %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>启动配置的 %1 不能是“%2”：%c。</numerusform>
        </translation>
    </message>
    <message id="The sources and their local headers are past the limit of 2 MiB. Name a library's headers with a whole path, as in -I/opt/library/include.">
        <source></source>
        <translation>源文件和本地头文件超过了 2 MiB 的上限。库的头文件请用绝对路径指定，例如 -I/opt/library/include。</translation>
    </message>
    <message id="%1 is not a source file, so nvcc's flags do not apply." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 不是源文件，nvcc 的选项对它不起作用。</numerusform>
        </translation>
    </message>
    <message id="%1 is not a source file. A program's arguments go after --, as in: mine.cu -- 4096" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 不是源文件。程序的参数请写在 -- 之后，例如：mine.cu -- 4096</numerusform>
        </translation>
    </message>
    <message id="%1 is a header. Choose the file that has main()." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 是头文件。请选择含有 main() 的文件。</numerusform>
        </translation>
    </message>
    <message id="Profile a program…">
        <source></source>
        <translation>分析程序…</translation>
    </message>
    <message id="Choose the program's source files, which will be built and run">
        <source></source>
        <translation>选择程序的源文件（将被编译并运行）</translation>
    </message>
    <message id="Sample programs">
        <source></source>
        <translation>示例程序</translation>
    </message>
    <message id="Program timeline">
        <source></source>
        <translation>程序时间线</translation>
    </message>
    <message id="Name the program's source files, or a command.">
        <source></source>
        <translation>请给出程序的源文件，或一条命令。</translation>
    </message>
    <message id="This kernel's source is not at hand.">
        <source></source>
        <translation>没有这个 kernel 的源码。</translation>
    </message>
    <message id="The edit has no kernel %1. A replay keeps the kernel's name and parameters. To change those, save the file, which runs the whole program again." numerus="yes">
        <source></source>
        <translation>
            <numerusform>修改后的代码里没有 kernel %1。重放时 kernel 的名字和参数不能变。要改这些，请保存文件，整个程序会重新运行。</numerusform>
        </translation>
    </message>
    <message id="Building a program needs nvcc, and none was found. Install the CUDA Toolkit, or with no root: conda install -c conda-forge cuda-nvcc cuda-cudart-dev. On a cluster, try: module load cuda. CUDACXX can name an nvcc that is not on the PATH.">
        <source></source>
        <translation>编译程序需要 nvcc，但没有找到。请安装 CUDA Toolkit；没有 root 权限时可以用：conda install -c conda-forge cuda-nvcc cuda-cudart-dev。在集群上可以试试：module load cuda。不在 PATH 里的 nvcc 可以用 CUDACXX 指定。</translation>
    </message>
    <message id="A program cannot have a file named “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序中不能有名为“%1”的文件。</numerusform>
        </translation>
    </message>
    <message id="Give all of its source files, and name any other library in nvcc's flags, as in -lpng.">
        <source></source>
        <translation>请给出全部源文件，其他库请写在 nvcc 选项里，例如 -lpng。</translation>
    </message>
    <message id="It does not build: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>编译失败：%1</numerusform>
        </translation>
    </message>
    <message id="Its captured data are gone. Run the program again.">
        <source></source>
        <translation>捕获的数据已不存在。请重新运行程序。</translation>
    </message>
    <message id="%1 has another size than in the program. Save the file, which runs the whole program again." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的大小与程序里的不同。请保存文件，整个程序会重新运行。</numerusform>
        </translation>
    </message>
    <message id="A read of shared memory on line %1 may be a race, or only a read that the optimiser has moved. The hazard check cannot tell which, since it could not run the kernel without optimisation." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行对共享内存的读取可能是数据竞争，也可能只是被优化器提前了。隐患检查无法运行未优化的版本，所以不能确定。</numerusform>
        </translation>
    </message>
    <message id="Its buffers lie too far apart for their bytes to be counted.">
        <source></source>
        <translation>它的各个缓冲区相距太远，无法统计字节数。</translation>
    </message>
    <message id="It touches memory that its arguments and variables do not lead to.">
        <source></source>
        <translation>它访问了无法从参数和变量找到的内存。</translation>
    </message>
    <message id="The second run of the program, which captures the data, did not make this launch.">
        <source></source>
        <translation>程序第二次运行（用于捕获数据）时没有出现这次启动。</translation>
    </message>
    <message id="Its data are past the limit of 4 GiB for one captured launch. Choose a smaller size.">
        <source></source>
        <translation>它的数据超过了单次捕获 4 GiB 的上限。请缩小规模。</translation>
    </message>
    <message id="There was no room to capture its data. All launches together may take 8 GiB, and half of the free space in the temporary folder.">
        <source></source>
        <translation>没有空间捕获它的数据。所有启动合计最多 8 GiB，且不超过临时目录剩余空间的一半。</translation>
    </message>
    <message id="It reaches more than %1 allocations." numerus="yes">
        <source></source>
        <translation>
            <numerusform>它涉及的内存分配超过 %1 块。</numerusform>
        </translation>
    </message>
    <message id="It reads or writes the host's memory directly, so a replay in GPU memory would take another time.">
        <source></source>
        <translation>它直接读写主机内存，在显存里重放会得到不同的用时。</translation>
    </message>
    <message id="It uses TMA or clusters, whose traffic cannot be counted.">
        <source></source>
        <translation>它使用了 TMA 或 cluster，访存量无法统计。</translation>
    </message>
    <message id="Its data could not be captured, because %1 failed." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 失败，无法捕获它的数据。</numerusform>
        </translation>
    </message>
    <message id="It ran on another of this machine's GPUs.">
        <source></source>
        <translation>它运行在本机的另一块 GPU 上。</translation>
    </message>
    <message id="Its arguments could not be seen, as in a graph that is changed after it is instantiated.">
        <source></source>
        <translation>无法得到它的参数，例如 graph 在实例化之后又被修改过。</translation>
    </message>
    <message id="The program was stopped, so it was not run again to capture this launch.">
        <source></source>
        <translation>程序被中止，所以没有再运行一次来捕获这次启动。</translation>
    </message>
    <message id="Only the %1 groups of launches that take longest are replayed." numerus="yes">
        <source></source>
        <translation>
            <numerusform>只重放用时最长的 %1 组启动。</numerusform>
        </translation>
    </message>
    <message id="The arguments differ between its launches. Those that were replayed do the same work in the same time.">
        <source></source>
        <translation>各次启动的参数不同。被重放的那几次，工作量和用时都相同。</translation>
    </message>
    <message id="The second run of the program passed other arguments, as with a seed from the clock. The replay uses those.">
        <source></source>
        <translation>程序第二次运行时传入了不同的参数（例如用时间作随机种子）。重放使用的是第二次的参数。</translation>
    </message>
    <message id="It was the first kernel that did not finish in the program.">
        <source></source>
        <translation>它是程序里第一个没有执行完的 kernel。</translation>
    </message>
    <message id="These are the kernel's other launches, whose work may differ from one to the next.">
        <source></source>
        <translation>这是该 kernel 其余的启动，每次的工作量可能不同。</translation>
    </message>
    <message id="%1 differs from the original's output in %2 bytes, first at %1[%3]." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 与原 kernel 的输出有 %2 个字节不同，第一处在 %1[%3]。</numerusform>
        </translation>
    </message>
    <message id="%1 differs from the original's output in %2 elements. The first is %1[%3]: it was %4, and now is %5." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 与原 kernel 的输出有 %2 个元素不同。第一个是 %1[%3]：原来是 %4，现在是 %5。</numerusform>
        </translation>
    </message>
    <message id="There is no file or command “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有名为“%1”的文件或命令。</numerusform>
        </translation>
    </message>
    <message id="%1 is not executable. For a script, name what runs it, as in: python3 -- %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 不可执行。脚本请写明解释器，例如：python3 -- %1</numerusform>
        </translation>
    </message>
    <message id="It is a library's kernel, whose PTX is not at hand.">
        <source></source>
        <translation>这是库里的 kernel，没有它的 PTX。</translation>
    </message>
    <message id="Reading a built program's PTX needs cuobjdump, which was not found. Give its source instead.">
        <source></source>
        <translation>读取已编译程序的 PTX 需要 cuobjdump，但没有找到。请改用源文件。</translation>
    </message>
    <message id="Two files define different kernels with this name. Rename one.">
        <source></source>
        <translation>两个文件定义了同名但不同的 kernel。请给其中一个改名。</translation>
    </message>
    <message id="The original kernel's output differs from run to run, so there is nothing to compare with.">
        <source></source>
        <translation>原 kernel 每次运行的输出都不同，所以无法比较。</translation>
    </message>
    <message id="It touches no global memory, so it has no place on the Roofline.">
        <source></source>
        <translation>它不访问全局内存，所以在 Roofline 上没有位置。</translation>
    </message>
    <message id="CUPTI could not watch this program (error %1). Another profiler may be in use." numerus="yes">
        <source></source>
        <translation>
            <numerusform>CUPTI 无法监测这个程序（错误 %1）。可能有别的性能分析工具在运行。</numerusform>
        </translation>
    </message>
    <message id="A kernel failed: %1 (%2, from %3)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有 kernel 出错：%1（%2，由 %3 返回）。</numerusform>
        </translation>
    </message>
    <message id="%3 failed: %1 (%2)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%3 失败：%1（%2）。</numerusform>
        </translation>
    </message>
    <message id="A kernel's launch failed, so it never ran: %1 (%2)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有 kernel 启动失败，根本没有运行：%1（%2）。</numerusform>
        </translation>
    </message>
    <message id="The launch of %3 failed, so it never ran: %1 (%2)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%3 启动失败，根本没有运行：%1（%2）。</numerusform>
        </translation>
    </message>
    <message id="Check its grid, its block of at most 1,024 threads and its shared memory, and call cudaGetLastError() after each launch.">
        <source></source>
        <translation>请检查 grid、block（最多 1,024 个线程）和共享内存，并在每次启动后调用 cudaGetLastError()。</translation>
    </message>
    <message id="The program crashed (%1)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序崩溃了（%1）。</numerusform>
        </translation>
    </message>
    <message id="The program ended with exit code %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序结束，退出码为 %1。</numerusform>
        </translation>
    </message>
    <message id="The program was stopped.">
        <source></source>
        <translation>程序已被中止。</translation>
    </message>
    <message id="The program was stopped after %1 s. Look for a loop that does not end, or raise the time limit." numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序在 %1 秒后被中止。请检查是否有死循环，或调高时间上限。</numerusform>
        </translation>
    </message>
    <message id="The program was stopped after it had printed 64 MiB.">
        <source></source>
        <translation>程序输出达到 64 MiB，已被中止。</translation>
    </message>
    <message id="The program was stopped after about four million launches and copies.">
        <source></source>
        <translation>程序的启动和拷贝约达四百万次，已被中止。</translation>
    </message>
    <message id="The times are from a second run, which waited for each kernel to find the one that fails.">
        <source></source>
        <translation>这些用时来自第二次运行，那次逐个等待 kernel，以找出出错的那个。</translation>
    </message>
    <message id="It asked for input, and got an empty line. Pass values as arguments, or on the command line with a file or a pipe.">
        <source></source>
        <translation>程序要求输入，但只读到一个空行。请通过参数传值，或在命令行上用文件或管道提供输入。</translation>
    </message>
    <message id="%1 had not finished when the program ended." numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序结束时 %1 还没有执行完。</numerusform>
        </translation>
    </message>
    <message id="It launched no kernel.">
        <source></source>
        <translation>它没有启动任何 kernel。</translation>
    </message>
    <message id="It made no CUDA call, so it launched no kernel.">
        <source></source>
        <translation>它没有调用 CUDA，也就没有启动 kernel。</translation>
    </message>
    <message id="It was built with -G, for a debugger. Build it without.">
        <source></source>
        <translation>它是用调试选项 -G 编译的。请去掉 -G 再编译。</translation>
    </message>
    <message id="It was built with options for ptxas that a replay cannot follow.">
        <source></source>
        <translation>编译时用了重放无法沿用的 ptxas 选项。</translation>
    </message>
    <message id="It calls virtual functions or function pointers, whose addresses hold only in the program.">
        <source></source>
        <translation>它调用了虚函数或函数指针，这些地址只在原程序里有效。</translation>
    </message>
    <message id="It uses textures or surfaces, which cannot be captured.">
        <source></source>
        <translation>它使用了 texture 或 surface，无法捕获。</translation>
    </message>
    <message id="It allocates memory inside the kernel, which cannot be captured.">
        <source></source>
        <translation>它在 kernel 内分配内存，无法捕获。</translation>
    </message>
    <message id="It launches kernels or calls CUDA from the GPU, which cannot be replayed.">
        <source></source>
        <translation>它在 GPU 上启动 kernel 或调用 CUDA，无法重放。</translation>
    </message>
    <message id="It uses %1 from another file. Define that in a header to have it counted." numerus="yes">
        <source></source>
        <translation>
            <numerusform>它用到了另一个文件里的 %1。把它定义在头文件里就可以统计。</numerusform>
        </translation>
    </message>
    <message id="The replay was stopped.">
        <source></source>
        <translation>重放已中止。</translation>
    </message>
    <message id="It could not be replayed.">
        <source></source>
        <translation>无法重放。</translation>
    </message>
    <message id="Running it needs a live GPU.">
        <source></source>
        <translation>运行它需要一块可用的 GPU。</translation>
    </message>
    <message id="It builds. Running it needs a live GPU.">
        <source></source>
        <translation>编译通过。运行它需要一块可用的 GPU。</translation>
    </message>
    <message id="a step has runs or a program, and not both">
        <source></source>
        <translation>一个步骤只能有 runs 或 program 中的一个</translation>
    </message>
    <message id="Its output matches that of the original kernel, which was not checked.">
        <source></source>
        <translation>输出与原 kernel 一致，但原 kernel 的输出未经校验。</translation>
    </message>
    <message id="This was not recorded.">
        <source></source>
        <translation>录制中没有这项数据。</translation>
    </message>
    <message id="Only sources are sent over ssh. Open the program's .cu files.">
        <source></source>
        <translation>通过 ssh 只能发送源文件。请打开程序的 .cu 文件。</translation>
    </message>
    <message id="%1 has changed on the disk, so it was not overwritten. Your edit is kept as a draft." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 在磁盘上已被改动，所以没有覆盖它。你的修改保存在草稿里。</numerusform>
        </translation>
    </message>
    <message id="Your own program needs an engine with a GPU: use File › Connect. File › Sample programs has recorded ones.">
        <source></source>
        <translation>运行自己的程序需要有 GPU 的引擎：请用“文件 › 连接”。“文件 › 示例程序”里有录制好的程序。</translation>
    </message>
    <message id="This program was not recorded.">
        <source></source>
        <translation>录制中没有这个程序。</translation>
    </message>
    <message id="Only a program that you have opened can run. Use File › Profile a program.">
        <source></source>
        <translation>只有你自己打开的程序才能运行。请用“文件 › 分析程序”。</translation>
    </message>
    <message id="Only a program that has used the GPU has a timeline.">
        <source></source>
        <translation>只有用过 GPU 的程序才有时间线。</translation>
    </message>
    <message id="This chart needs a GPU result that has a point.">
        <source></source>
        <translation>这张图需要一个在 Roofline 上有点的 GPU 结果。</translation>
    </message>
    <message id="Shorter kernels not drawn: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>未画出用时较短的 kernel：%1 个。</numerusform>
        </translation>
    </message>
    <message id="Total time inside the program, in %1">
        <source></source>
        <translation>程序内的总用时（%1）</translation>
    </message>
    <message id="No kernel has a time here.">
        <source></source>
        <translation>这里没有测到用时的 kernel。</translation>
    </message>
    <message id="%1 (%2 of the kernel time)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（占 kernel 总时间的 %2）</numerusform>
        </translation>
    </message>
    <message id="%1 in the program" numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序内 %1</numerusform>
        </translation>
    </message>
    <message id="One launch in %1, shorter is better">
        <source></source>
        <translation>单次启动用时（%1），越短越好</translation>
    </message>
    <message id="stream %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>stream %1</numerusform>
        </translation>
    </message>
    <message id="%1, starting at %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，开始于 %2</numerusform>
        </translation>
    </message>
    <message id="%3 of them in %1, starting at %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%3 次，共 %1，开始于 %2</numerusform>
        </translation>
    </message>
    <message id="Marker size follows the share of the kernel time. FLOPs and bytes are counted.">
        <source></source>
        <translation>标记越大，占 kernel 总时间越多。FLOP 和字节数来自计数。</translation>
    </message>
    <message id="Kernels with no point: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有点的 kernel：%1 个。</numerusform>
        </translation>
    </message>
    <message id="Same output as the original">
        <source></source>
        <translation>输出与原 kernel 一致</translation>
    </message>
    <message id="Time only">
        <source></source>
        <translation>仅有用时</translation>
    </message>
    <message id="Running the program…">
        <source></source>
        <translation>正在运行程序…</translation>
    </message>
    <message id="Running it again, to capture its launches…">
        <source></source>
        <translation>正在再次运行，以捕获各次启动…</translation>
    </message>
    <message id="version %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>版本 %1</numerusform>
        </translation>
    </message>
    <message id="other launches">
        <source></source>
        <translation>其余启动</translation>
    </message>
    <message id="group %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 组</numerusform>
        </translation>
    </message>
    <message id="edit %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>修改 %1</numerusform>
        </translation>
    </message>
    <message id="earlier version">
        <source></source>
        <translation>上一版本</translation>
    </message>
    <message id="Build error">
        <source></source>
        <translation>编译错误</translation>
    </message>
    <message id="Not run">
        <source></source>
        <translation>未运行</translation>
    </message>
    <message id="Exit code %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>退出码 %1</numerusform>
        </translation>
    </message>
    <message id="Crashed">
        <source></source>
        <translation>已崩溃</translation>
    </message>
    <message id="Launches">
        <source></source>
        <translation>启动次数</translation>
    </message>
    <message id="Share">
        <source></source>
        <translation>占比</translation>
    </message>
    <message id="In the program">
        <source></source>
        <translation>程序内</translation>
    </message>
    <message id="Replayed">
        <source></source>
        <translation>重放</translation>
    </message>
    <message id="Total in the program (ms)">
        <source></source>
        <translation>程序内总用时（ms）</translation>
    </message>
    <message id="Select a result that has a point.">
        <source></source>
        <translation>请选择一个在 Roofline 上有点的结果。</translation>
    </message>
    <message id="No output">
        <source></source>
        <translation>没有输出</translation>
    </message>
    <message id="Output">
        <source></source>
        <translation>输出</translation>
    </message>
    <message id="Drop your own .cu file on the window, or use File › Profile a program. It is built and run as it is, and its copies and kernels appear here.">
        <source></source>
        <translation>把你的 .cu 文件拖到窗口里，或用“文件 › 分析程序”。程序会原样编译并运行，它的拷贝和 kernel 会显示在这里。</translation>
    </message>
    <message id="Program">
        <source></source>
        <translation>程序</translation>
    </message>
    <message id="Undo all changes">
        <source></source>
        <translation>撤销全部修改</translation>
    </message>
    <message id="Save to the file">
        <source></source>
        <translation>保存到文件</translation>
    </message>
    <message id="This kernel is not defined in the program's own files.">
        <source></source>
        <translation>这个 kernel 不是在程序自己的文件里定义的。</translation>
    </message>
    <message id="Select one of the program's kernels.">
        <source></source>
        <translation>请选择程序的一个 kernel。</translation>
    </message>
    <message id="Ctrl+Enter replays only the selected launch, with your edit and the shape on the left. Host code runs again when the file is saved.">
        <source></source>
        <translation>Ctrl+Enter 只重放选中的这次启动，使用你的修改和左侧的启动配置。保存文件后，主机代码才会重新运行。</translation>
    </message>
    <message id="This kernel cannot be replayed here, so its source is only shown.">
        <source></source>
        <translation>这个 kernel 在这里无法重放，源码仅供查看。</translation>
    </message>
    <message id="Arguments">
        <source></source>
        <translation>参数</translation>
    </message>
    <message id="Flags for nvcc">
        <source></source>
        <translation>nvcc 选项</translation>
    </message>
    <message id="Run the program">
        <source></source>
        <translation>运行程序</translation>
    </message>
    <message id="Replay (Ctrl+Enter)">
        <source></source>
        <translation>重放（Ctrl+Enter）</translation>
    </message>
    <message id="Grid">
        <source></source>
        <translation>Grid</translation>
    </message>
    <message id="Block">
        <source></source>
        <translation>Block</translation>
    </message>
    <message id="Dynamic shared bytes">
        <source></source>
        <translation>动态共享内存（字节）</translation>
    </message>
    <message id="Back to the experiments">
        <source></source>
        <translation>返回实验</translation>
    </message>
    <message id="It runs again whenever one of its files is saved.">
        <source></source>
        <translation>每次保存它的文件，程序都会重新运行。</translation>
    </message>
    <message id="This run is only shown. To run a program, open its files.">
        <source></source>
        <translation>这次运行仅供查看。要运行程序，请打开它的源文件。</translation>
    </message>
    <message id="The wheel zooms, and a double click shows it all.">
        <source></source>
        <translation>滚轮缩放，双击显示全部。</translation>
    </message>
    <message id="Building and running…">
        <source></source>
        <translation>正在编译并运行…</translation>
    </message>
    <message id="Time limit (s)">
        <source></source>
        <translation>时间上限（秒）</translation>
    </message>
    <message id="The input began, and did not end. Save it to a file first.">
        <source></source>
        <translation>输入开始后一直没有结束。请先把它保存成文件。</translation>
    </message>
    <message id="The command's own file does not hold its PTX, as with a library's kernel. For a kernel of your own, give the source.">
        <source></source>
        <translation>命令本身的文件里没有它的 PTX，库里的 kernel 就是这样。如果是你自己的 kernel，请提供源文件。</translation>
    </message>
    <message id="%1 was saved elsewhere. Your edit of its earlier version is kept in %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 已在别处保存。你对上一版本的修改保存在 %2。</numerusform>
        </translation>
    </message>
    <message id="Kernels not named here: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>未列出的 kernel：%1 个。</numerusform>
        </translation>
    </message>
    <message id="Where the time went">
        <source></source>
        <translation>时间花在了哪里</translation>
    </message>
    <message id="The program ran unchanged, and its answers were not checked. Times in the program are the GPU's own time stamps. A point is one of its launches, replayed alone between CUDA events, after a warm-up and with L2 evicted. Its FLOPs and bytes were counted as it ran. The records are in `results.jsonl`.">
        <source></source>
        <translation>程序未经修改直接运行，其结果未经校验。程序内的用时来自 GPU 自己的时间戳。每个点是其中的一次启动：预热并清空 L2 后单独重放，用 CUDA event 计时。FLOP 和字节数在运行时计数得到。记录保存在 `results.jsonl` 中。</translation>
    </message>
    <message id="Launches that differ in their work are %1 of the kernel time. End to end shows them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>工作量各不相同的启动占 kernel 总时间的 %1，可在“端到端”中查看。</numerusform>
        </translation>
    </message>
    <message id="A program has no sweep. Change its arguments or a launch's shape, and run it again.">
        <source></source>
        <translation>程序没有扫描功能。请修改参数或启动配置后重新运行。</translation>
    </message>
    <message id="With FLOPs: %1; select one to see the Roofline." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有 FLOP 的 kernel：%1 个；选中其中一个即可看到 Roofline。</numerusform>
        </translation>
    </message>
    <message id="A pale stretch is many short ones with gaps between them.">
        <source></source>
        <translation>浅色的一段表示许多短操作，中间有空隙。</translation>
    </message>
    <message id="Its blocks are so short that taking its time stamps in the program slows it down.">
        <source></source>
        <translation>它的 block 太短，程序内打时间戳的开销让它变慢了。</translation>
    </message>
    <message id="Memory">
        <source></source>
        <translation>访存</translation>
    </message>
    <message id="Run the tree less often: let each thread first add up many values in a register.">
        <source></source>
        <translation>减少树形归约的次数：先让每个线程在寄存器中多累加一些元素。</translation>
    </message>
    <message id="Give each thread several elements, and load them all before using the first. Wider loads have the same effect.">
        <source></source>
        <translation>让每个线程处理多个元素，先全部读入再使用。向量化读取也有同样的效果。</translation>
    </message>
    <message id="Use fewer registers per thread: with __launch_bounds__, ask for twice as many blocks per SM.">
        <source></source>
        <translation>减少每个线程的寄存器用量：用 __launch_bounds__ 要求每个 SM 驻留的 block 数加倍。</translation>
    </message>
    <message id="Call them less often, write small powers as products, or use fast forms such as __expf and __sinf.">
        <source></source>
        <translation>减少调用次数，把低次幂写成连乘，或使用 __expf、__sinf 等快速版本。</translation>
    </message>
    <message id="Wavefronts (turns of the L1/shared pipe, each of up to 128 bytes) went from %1 to %2.">
        <source></source>
        <translation>wavefront（L1/Shared 通路的一次传输，最多 128 字节）的数量从 %1 变为 %2。</translation>
    </message>
    <message id="The sectors touched (global memory moves in sectors of 32 bytes) went from %1 to %2.">
        <source></source>
        <translation>访问的 sector（Global Memory 的最小传输单位，32 字节）从 %1 个变为 %2 个。</translation>
    </message>
    <message id="Each of its %1 launches takes only a little longer than an empty kernel, which takes %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>共启动 %1 次，每次的耗时都只比空 kernel（%2）略长。</numerusform>
        </translation>
    </message>
    <message id="The blocks' times show that, with the work spread evenly over the SMs, it would take about %1 instead of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>按各 block 的耗时推算，如果工作均匀分到各个 SM，耗时可从 %2 降到约 %1。</numerusform>
        </translation>
    </message>
    <message id="Its %1 wavefronts (turns of the L1/shared pipe, each of up to 128 bytes) alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅 %1 个 wavefront（L1/Shared 通路的一次传输，最多 128 字节）就要 %2，占实测耗时 %4 的 %3。</translation>
    </message>
    <message id="On %c, a warp's access takes %1 wavefronts (turns of the L1/shared pipe, each of up to 128 bytes) where %2 would do." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在%c，warp 的一次访问要用 %1 个 wavefront（L1/Shared 通路的一次传输，最多 128 字节），本来 %2 个就够。</numerusform>
        </translation>
    </message>
    <message id="On %c, a warp's access touches %1 sectors (the 32 bytes that global memory moves at a time) where %2 would do." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在%c，warp 的一次访问涉及 %1 个 sector（Global Memory 的最小传输单位，32 字节），本来 %2 个就够。</numerusform>
        </translation>
    </message>
    <message id="A GPU has no unit for division, so / and % expand into %1 of this kernel's instructions." numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU 没有除法器，/ 和 % 要展开成多条指令，占了全部指令的 %1。</numerusform>
        </translation>
    </message>
    <message id="An SM has room for only %1 of this kernel's blocks, which is %2 of the threads that it could hold." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个 SM 只能驻留 %1 个这样的 block，线程数仅为上限的 %2。</numerusform>
        </translation>
    </message>
    <message id="No what-if gains much, and nothing shows that the kernel has too few warps.">
        <source></source>
        <translation>各项对照实验都没有明显提速，也没有迹象表明 warp 数量不足。</translation>
    </message>
    <message id="Its work on the GPU spans %1, and for %2 of that the GPU waited for the host. The number of launches was %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU 上的工作前后历时 %1，其中 %2 的时间 GPU 在等待主机。共启动 %3 次。</numerusform>
        </translation>
    </message>
    <message id="Its threads ask for some bytes more than once, and for %1 in all." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有些数据被重复请求，线程共请求了 %1。</numerusform>
        </translation>
    </message>
    <message id="In one launch, %1 FLOPs and %2 were counted. Each byte of global memory counts once if it is read, and once if it is written." numerus="yes">
        <source></source>
        <translation>
            <numerusform>一次启动的计数结果：%1 次浮点运算，访存量 %2。Global Memory 的每个字节，读过计一次，写过计一次。</numerusform>
        </translation>
    </message>
    <message id="%c, the time cannot be compared, because the real kernel's own time had changed by then.">
        <source></source>
        <translation>%c，耗时无法比较，因为原 kernel 自身的耗时当时已经变了。</translation>
    </message>
    <message id="One core of the GPU's host runs vectorised code.">
        <source></source>
        <translation>在 GPU 所在主机的一个核心上运行向量化代码。</translation>
    </message>
    <message id="Every core of the GPU's host runs the same code.">
        <source></source>
        <translation>在 GPU 所在主机的全部核心上运行同样的代码。</translation>
    </message>
    <message id="Asynchronous copies load several tiles ahead, and each thread keeps 16×8 sums.">
        <source></source>
        <translation>用异步拷贝提前加载多个 tile，每个线程计算 16×8 个结果。</translation>
    </message>
    <message id="The asynchronous pipeline feeds the FP64 tensor cores.">
        <source></source>
        <translation>用异步流水线为 FP64 Tensor Core 供给数据。</translation>
    </message>
    <message id="The TMA unit loads the tiles, and groups of four warps multiply them in shared memory.">
        <source></source>
        <translation>TMA 单元负责加载 tile，warp 每 4 个一组，直接用 Shared Memory 中的数据做乘法。</translation>
    </message>
    <message id="Some warps only load and others only multiply. Blocks work in pairs and stay on their SMs.">
        <source></source>
        <translation>一部分 warp 只加载，另一部分只计算。block 两两协作，并常驻在 SM 上。</translation>
    </message>
    <message id="Neighbouring threads take neighbouring rows, which lie far apart in memory.">
        <source></source>
        <translation>相邻线程处理相邻的行，访问的地址相距很远。</translation>
    </message>
    <message id="Each thread computes one element of C, and reads its inputs straight from global memory.">
        <source></source>
        <translation>每个线程计算 C 的一个元素，直接从 Global Memory 读取数据。</translation>
    </message>
    <message id="Each block loads tiles of A and B into shared memory, and reuses them there.">
        <source></source>
        <translation>每个 block 把 A 和 B 的 tile 协作加载到 Shared Memory，再反复使用。</translation>
    </message>
    <message id="B's tile is stored transposed, so a warp reads down a column of it.">
        <source></source>
        <translation>B 的 tile 转置存放，warp 因此按列读取。</translation>
    </message>
    <message id="Each load moves four elements, and each thread keeps 8×8 sums.">
        <source></source>
        <translation>一次读取 4 个元素，每个线程计算 8×8 个结果。</translation>
    </message>
    <message id="Each warp covers a squarer piece of C, so it reads less from shared memory.">
        <source></source>
        <translation>每个 warp 负责的区域更接近正方形，读 Shared Memory 的量更少。</translation>
    </message>
    <message id="This is NVIDIA's library. Its fp32 is true FP32, never TF32.">
        <source></source>
        <translation>NVIDIA 官方库。fp32 是真正的 FP32，不使用 TF32。</translation>
    </message>
    <message id="Each thread finds its row and column with / and %.">
        <source></source>
        <translation>每个线程用 / 和 % 算出行号和列号。</translation>
    </message>
    <message id="The grid gives each thread its row and column.">
        <source></source>
        <translation>行号和列号直接由 grid 给出。</translation>
    </message>
    <message id="A fixed number of blocks loops over the image.">
        <source></source>
        <translation>用固定数量的 block 循环处理整幅图像。</translation>
    </message>
    <message id="It computes f(p) × f(q) instead, so the time saved is the cost of dividing.">
        <source></source>
        <translation>改为计算 f(p) × f(q)，省下的时间就是除法的开销。</translation>
    </message>
    <message id="Every thread adds its element straight to the total.">
        <source></source>
        <translation>每个线程把自己的元素直接加到总和上。</translation>
    </message>
    <message id="Each block sums as a tree, and its working threads are spread out.">
        <source></source>
        <translation>每个 block 做树形归约，参与计算的线程是分散的。</translation>
    </message>
    <message id="Each block sums as a tree, and its working threads stay side by side.">
        <source></source>
        <translation>每个 block 做树形归约，参与计算的线程始终相邻。</translation>
    </message>
    <message id="A fixed number of blocks loops over the array, and sums in shared memory.">
        <source></source>
        <translation>用固定数量的 block 循环处理整个数组，在 Shared Memory 中累加。</translation>
    </message>
    <message id="Each thread starts four 16-byte loads before it uses the first.">
        <source></source>
        <translation>每个线程先发出 4 次 16 字节的读取，再使用数据。</translation>
    </message>
    <message id="Each block writes its sum, and a second kernel adds those sums.">
        <source></source>
        <translation>各 block 先写出部分和，再由第二个 kernel 相加。</translation>
    </message>
    <message id="This is NVIDIA's library.">
        <source></source>
        <translation>NVIDIA 官方库。</translation>
    </message>
    <message id="Each warp reads along a row and writes down a column.">
        <source></source>
        <translation>每个 warp 按行读、按列写。</translation>
    </message>
    <message id="Each tile is transposed in shared memory, so reads and writes both run along rows.">
        <source></source>
        <translation>在 Shared Memory 中转置 tile，读和写就都能按行进行。</translation>
    </message>
    <message id="Every access moves 16 bytes, and a swizzle takes the place of padding.">
        <source></source>
        <translation>每次访存都是 16 字节，并用 swizzle 代替 padding。</translation>
    </message>
    <message id="This is not a transpose: it only copies the same bytes.">
        <source></source>
        <translation>这不是转置，只是拷贝同样多的数据。</translation>
    </message>
    <message id="This is NVIDIA's library (its geam function).">
        <source></source>
        <translation>NVIDIA 官方库（geam 函数）。</translation>
    </message>
    <message id="Each thread adds one pair of elements, and a warp's loads are coalesced.">
        <source></source>
        <translation>每个线程做一次加法，warp 的读取是合并访存。</translation>
    </message>
    <message id="Each load moves 16 bytes, so more bytes are on their way at once.">
        <source></source>
        <translation>一次读取 16 字节，同时请求的数据更多，更能隐藏延迟。</translation>
    </message>
</context>
</TS>
