# make mpi        builds build/bitsolve-mpi, whose `table build` runs under mpiexec or srun
# make test-mpi   runs it on 1, 2 and 3 ranks, and compares the bytes with the plain build's
#
# Only one file differs from the plain program. MPICC and MPIEXEC must belong to the same MPI.

MPICC ?= $(if $(shell command -v mpicc.mpich),mpicc.mpich,mpicc)
MPIEXEC ?= $(subst mpicc,mpiexec,$(MPICC))

$(BUILD)/obj/cli/commands/table/team.mpi.o: private override CC = $(MPICC)
$(BUILD)/obj/cli/commands/table/team.mpi.o: cli/commands/table/team.c
	@mkdir -p $(@D)
	$(COMPILE) -DBITSOLVE_MPI -c -o $@ $<

$(BUILD)/bitsolve-mpi: $(CLI_OBJECTS:%/team.o=%/team.mpi.o) $(CORE)
	$(MPICC) $(LINK_FLAGS) -o $@ $^ $(CLI_LIBS)

.PHONY: mpi test-mpi
mpi: $(BUILD)/bitsolve-mpi

test-mpi: $(BUILD)/bitsolve $(BUILD)/bitsolve-mpi
	@tests/tables/mpi.sh $(BUILD) $(MPIEXEC)

CI_TARGETS += test-mpi
