#include "core/failure.h"

#include <CL/opencl.hpp>

namespace bricklayer {

Failure currentFailure() {
    try {
        throw;
    } catch (const Failure& failure) {
        return failure;
    } catch (const std::bad_alloc&) {
        return resourceFailure("out of memory");
    } catch (const cl::Error& error) {
        const bool memory = error.err() == CL_MEM_OBJECT_ALLOCATION_FAILURE || error.err() == CL_OUT_OF_HOST_MEMORY;
        return resourceFailure("the device failed: {} gave OpenCL error {}{}", error.what(), error.err(),
                               memory ? " (out of memory)" : "");
    } catch (const std::exception& error) {
        return resourceFailure("{}", error.what());
    }
}

}  // namespace bricklayer
