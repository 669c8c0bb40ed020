#pragma once

#include <CL/opencl.hpp>
#include <memory>
#include <string_view>

#include "core/compute/facts.h"
#include "core/compute/workgroup_choice.h"

namespace bricklayer {

// OpenCL C, built for one device. Threads may share it; each makes its own kernels and queues.
class Program {
public:
    // Recent builds are reused. A failed build throws its options and log.
    static std::shared_ptr<const Program> build(const Device& device, std::string_view source,
                                                const std::string& options);

    Program(const Device& device, cl::Context context, std::string_view source, std::string options);

    const Device& device() const { return device_; }
    const cl::Context& context() const { return context_; }
    const std::vector<Fact>& facts() const { return facts_; }
    std::size_t preferredMultiple() const { return preferredMultiple_; }  // A GPU's warp or wavefront.
    cl::Kernel kernel(const char* name) const { return {program_, name}; }
    cl::Buffer buffer(std::size_t bytes) const;

    // Throws the limit if the choice is above what all of the program's kernels can take.
    std::size_t workgroupSize(WorkgroupChoice choice, std::size_t suited) const;

private:
    void inspect(const cl::Kernel& kernel, const std::string& log);

    const Device& device_;
    cl::Context context_;
    std::string_view source_;
    std::string options_;
    cl::Program program_;
    std::size_t workgroupLimit_;
    std::size_t preferredMultiple_ = 1;
    std::vector<Fact> facts_;
};

std::vector<std::shared_ptr<const Program>> builtPrograms(const Device& device);

template <class... Arguments>
void setArguments(cl::Kernel& kernel, const Arguments&... arguments) {
    cl_uint index = 0;
    (kernel.setArg(index++, arguments), ...);
}

}  // namespace bricklayer
